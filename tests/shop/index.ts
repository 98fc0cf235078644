export { sharedShop, type SharedShop } from "./shared-shop.ts";
export { startShop, type OwnShop, type Shop } from "./start-shop.ts";
