export { sharedShop } from "./shared-shop.ts";
export { startShop, type OwnShop, type Shop } from "./start-shop.ts";
