import { lockerListQuery } from "@lbl/domain/delivery/locker-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { searchLockers } from "../../../features/delivery/lockers";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await searchLockers(req.scope, parseInput(lockerListQuery, req.query)));
}
