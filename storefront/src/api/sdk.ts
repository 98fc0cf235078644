// Importing this file on demand loads the SDK's client alone, without its admin and store methods.
export { Client } from "@medusajs/js-sdk";
