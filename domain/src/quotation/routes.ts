import { z } from "zod";
import { placedOrderSchema } from "../checkout/schemas.ts";
import type { Routes } from "../platform/route.ts";
import { quotationSummary } from "../quote/owner-schemas.ts";
import { quotationDraftSchema, quotationRequest } from "./owner-schemas.ts";
import {
  acceptRequest,
  changeRequest,
  quotationQuery,
  quotationSchema,
  turnDownRequest,
} from "./schemas.ts";

const quotation = z.object({ quotation: quotationSchema });

export const QUOTATIONS = {
  "GET /store/quotations/:id": { summary: "A quotation", query: quotationQuery, answer: quotation },
  "GET /quotations/:id/:revision": {
    summary: "One revision as a PDF",
    query: quotationQuery.pick({ key: true }),
    answer: "application/pdf",
  },
  "POST /store/quotations/:id/accept": {
    summary: "Accept a quotation, which makes its order",
    body: acceptRequest,
    answer: placedOrderSchema,
  },
  "POST /store/quotations/:id/decline": {
    summary: "Decline a quotation",
    body: turnDownRequest,
    answer: quotation,
  },
  "POST /store/quotations/:id/change": {
    summary: "Ask for a change, which reopens the request",
    body: changeRequest,
    answer: quotation,
  },
} satisfies Routes;

export const OWNER_QUOTATIONS = {
  "GET /admin/shop/quotes/:id/quotation": {
    summary: "What the next revision starts from: the last one, or the request's files",
    answer: z.object({ draft: quotationDraftSchema }),
  },
  "POST /admin/shop/quotes/:id/quotation": {
    summary: "Answer with a quotation. Again makes a revision",
    body: quotationRequest,
    answer: z.object({ quotation: quotationSummary }),
  },
} satisfies Routes;
