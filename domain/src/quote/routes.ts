import { z } from "zod";
import { estimatorSettings } from "../mesh/settings.ts";
import { deleted, type Routes } from "../platform/route.ts";
import {
  declineQuoteRequest,
  ownerQuoteSchema,
  priceQuoteRequest,
  quoteListQuery,
  quoteListSchema,
  takeDownRequest,
} from "./owner-schemas.ts";
import { quoteAnswer, quoteRequest } from "./schemas.ts";
import {
  estimateAnswer,
  estimateQuery,
  estimatorSchema,
  meshQuery,
  pictureQuery,
  uploadAnswer,
} from "./upload-schemas.ts";

const quote = z.object({ quote: ownerQuoteSchema });
const estimator = z.object({ estimator: estimatorSettings });

export const QUOTES = {
  "GET /store/estimator": {
    summary: "The materials and the printer's size",
    answer: z.object({ estimator: estimatorSchema }),
  },
  "POST /store/uploads": {
    summary: "Upload a model, a drawing or a photo",
    upload: true,
    answer: uploadAnswer,
  },
  "GET /store/uploads/:id/estimate": {
    summary: "Estimate an upload with other choices",
    query: estimateQuery,
    answer: estimateAnswer,
  },
  "GET /files/:id": { summary: "Download an upload. Its id is a secret", answer: "*/*" },
  "GET /files/:id/picture": {
    summary: "A small picture of an uploaded model",
    query: pictureQuery,
    answer: "image/webp",
  },
  "GET /files/:id/mesh": {
    summary:
      "An upload's triangles as an STL. With orient=auto, turned and sized as they are priced",
    query: meshQuery,
    answer: "model/stl",
  },
  "POST /store/quotes": { summary: "Ask for a quote", body: quoteRequest, answer: quoteAnswer },
} satisfies Routes;

export const OWNER_QUOTES = {
  "GET /admin/shop/quotes": {
    summary: "List or search the requests",
    query: quoteListQuery,
    answer: quoteListSchema,
  },
  "POST /admin/shop/quotes": {
    summary: "Take down a request that came another way",
    body: takeDownRequest,
    answer: quote,
  },
  "GET /admin/shop/quotes/:id": { summary: "One request", answer: quote },
  "POST /admin/shop/quotes/:id/price": {
    summary: "Answer with a price, which makes a private custom print",
    body: priceQuoteRequest,
    answer: quote,
  },
  "POST /admin/shop/quotes/:id/decline": {
    summary: "Decline a request",
    body: declineQuoteRequest,
    answer: quote,
  },
  "DELETE /admin/shop/quotes/:id": { summary: "Erase a request", answer: deleted },
  "GET /admin/shop/uploads/:id/file": { summary: "Download an upload", answer: "*/*" },
  "GET /admin/shop/estimator": { summary: "The estimator's rates", answer: estimator },
  "POST /admin/shop/estimator": {
    summary: "Change the estimator's rates",
    body: estimatorSettings.partial(),
    answer: estimator,
  },
} satisfies Routes;
