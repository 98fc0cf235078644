import { z } from "zod";

/** One route of the API. The OpenAPI document and the tests of every route are made from these. */
export interface Route {
  summary: string;
  query?: z.ZodObject;
  /** JSON. */
  body?: z.ZodType;
  /** It takes a multipart field `file`. */
  upload?: true;
  /** Text fields beside the file, each with its description. */
  fields?: Record<string, string>;
  /** JSON, or the media type of any other answer. */
  answer: z.ZodType | `${string}/${string}`;
  /** The answer is the data of each server-sent event. */
  events?: true;
}

/** By method and path, as in `GET /store/tracking/:reference`. */
export type Routes = Record<`${"GET" | "POST" | "DELETE"} /${string}`, Route>;

export const deleted = z.object({ id: z.string(), deleted: z.literal(true) });

export const queued = z.object({ queued: z.literal(true) });

/** Beside a list that comes in pages. */
export const page = { count: z.int(), limit: z.int(), offset: z.int() };
