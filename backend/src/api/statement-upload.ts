import { MAX_STATEMENT_BYTES, STATEMENT_TOO_LARGE } from "@lbl/domain/statement/schemas";
import type { Credit } from "@lbl/domain/statement/statement";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { inThread } from "../features/statement/in-thread";
import { uploadedFile } from "./uploaded-file";

const STATEMENT = {
  kind: "statement",
  maxBytes: MAX_STATEMENT_BYTES,
  tooLarge: STATEMENT_TOO_LARGE,
};

export async function uploadedCredits(req: MedusaRequest, res: MedusaResponse): Promise<Credit[]> {
  return inThread("read", await uploadedFile(req, res, STATEMENT));
}
