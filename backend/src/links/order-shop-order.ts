import { defineLink } from "@medusajs/framework/utils";
import OrderModule from "@medusajs/medusa/order";
import ShopOrderModule from "../modules/shop-order";

/** Lets Query read `order.shop_order`. Our row holds Medusa's id, so the link needs no table. */
export default defineLink(
  { linkable: OrderModule.linkable.order, field: "id" },
  { ...ShopOrderModule.linkable.shopOrder.id, primaryKey: "medusa_order_id" },
  { readOnly: true },
);
