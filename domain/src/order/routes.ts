import { z } from "zod";
import { page, type Routes } from "../platform/route.ts";
import {
  deliveredRequest,
  detailsRequest,
  editRequest,
  orderListQuery,
  ownerOrderRequest,
  ownerOrderSchema,
  removeOrderQuery,
  statusRequest,
  undoRequest,
} from "./owner-schemas.ts";

export const orderAnswer = z.object({ order: ownerOrderSchema });

export const OWNER_ORDERS = {
  "GET /admin/shop/orders": {
    summary: "List or search the orders",
    query: orderListQuery,
    answer: z.object({ orders: z.array(ownerOrderSchema), ...page }),
  },
  "POST /admin/shop/orders": {
    summary: "Make an order that was not placed on the site",
    body: ownerOrderRequest,
    answer: orderAnswer,
  },
  "GET /admin/shop/orders/:reference": { summary: "One order", answer: orderAnswer },
  "POST /admin/shop/orders/:reference/edit": {
    summary: "Change an order's lines or delivery. It moves no money",
    body: editRequest,
    answer: orderAnswer,
  },
  "POST /admin/shop/orders/:reference/status": {
    summary: "Move an order to any status, or cancel it",
    body: statusRequest,
    answer: orderAnswer,
  },
  "POST /admin/shop/orders/:reference/undo": {
    summary: "Undo the last change of status",
    body: undoRequest,
    answer: orderAnswer,
  },
  "POST /admin/shop/orders/:reference/delivered": {
    summary: "Set or clear the delivered flag",
    body: deliveredRequest,
    answer: orderAnswer,
  },
  "POST /admin/shop/orders/:reference/details": {
    summary: "Correct the buyer's details or delivery",
    body: detailsRequest,
    answer: orderAnswer,
  },
  "DELETE /admin/shop/orders/:reference": {
    summary: "Cancel an order and hide it, unless money is owed back",
    query: removeOrderQuery,
    answer: orderAnswer,
  },
} satisfies Routes;
