import type { Estimator } from "@lbl/domain/quote/upload-schemas";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readEstimatorSettings } from "../../../features/mesh/estimator";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { materials, bed_mm, minimum_price } = await readEstimatorSettings(req.scope);
  const estimator: Estimator = {
    materials: materials.map(({ name }) => name),
    bed_mm,
    minimum_price,
  };
  res.json({ estimator });
}
