import { z } from "zod";
import { page, type Routes } from "../platform/route.ts";
import {
  deliveredRequest,
  detailsRequest,
  editRequest,
  noteRequest,
  ownerOrderRequest,
  removeOrderQuery,
  replacementRequest,
  statusRequest,
  undoRequest,
} from "./owner-requests.ts";
import { orderListQuery, ownerOrderSchema } from "./owner-schemas.ts";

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
  "POST /admin/shop/orders/:reference/replacement": {
    summary: "Send some of an order's lines again, free. It answers the new order",
    body: replacementRequest,
    answer: orderAnswer,
  },
  "POST /admin/shop/orders/:reference/notes": {
    summary: "Add a private note",
    body: noteRequest,
    answer: orderAnswer,
  },
  "DELETE /admin/shop/orders/:reference/notes/:id": {
    summary: "Delete a private note",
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
