import type { MedusaContainer } from "@medusajs/framework/types";
import { eraseUnplacedCarts } from "../features/checkout/erase-carts";

export default async function eraseUnplacedCartsJob(container: MedusaContainer): Promise<void> {
  await eraseUnplacedCarts(container);
}

export const config = { name: "erase-unplaced-carts", schedule: "17 * * * *" };
