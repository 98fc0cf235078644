import { MAX_STATEMENT_BYTES, STATEMENT_TOO_LARGE } from "@lbl/domain/statement/schemas";
import type { Credit } from "@lbl/domain/statement/statement";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { uploadedFile } from "./uploaded-file";

const STATEMENT = {
  kind: "statement",
  maxBytes: MAX_STATEMENT_BYTES,
  tooLarge: STATEMENT_TOO_LARGE,
};

export async function uploadedCredits(req: MedusaRequest, res: MedusaResponse): Promise<Credit[]> {
  const file = await uploadedFile(req, res, STATEMENT);
  // Its CSV and Excel readers are loaded on first use, so that an idle shop does not hold them.
  const { readStatement } = await import("@lbl/domain/statement/read-statement");
  return readStatement(file);
}
