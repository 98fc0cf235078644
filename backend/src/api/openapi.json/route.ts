import { openApi } from "@lbl/domain/api/openapi";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { environment } from "../../runtime/environment";

let document: string | undefined;

export async function GET(_req: MedusaRequest, res: MedusaResponse): Promise<void> {
  document ??= JSON.stringify(openApi(environment().PUBLIC_URL));
  res.type("json").set("Access-Control-Allow-Origin", "*").send(document);
}
