export * from "./client.ts";
export * from "./orders.ts";
export * from "./products.ts";
export * from "./standard-cart.ts";
export * from "./custom-prints.ts";
export * from "./print-queue.ts";
