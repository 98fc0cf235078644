import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { selectRows } from "../../runtime/database";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await selectRows(req.scope, "select 1");
  res.json({ status: "ok" });
}
