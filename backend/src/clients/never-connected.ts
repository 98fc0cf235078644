import { z } from "@medusajs/framework/zod";

const beforeSending = z.object({
  cause: z.object({
    code: z.enum([
      "ECONNREFUSED",
      "ENOTFOUND",
      "EAI_AGAIN",
      "ENETUNREACH",
      "UND_ERR_CONNECT_TIMEOUT",
    ]),
  }),
});

/** Whether a failed `fetch` is sure to have sent nothing, so that it is safe to repeat. */
export function neverConnected(error: unknown): boolean {
  return beforeSending.safeParse(error).success;
}
