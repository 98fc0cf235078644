import { lockerListQuery } from "@lbl/domain/api/locker";
import { parseInput } from "@lbl/domain/api/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { searchLockers } from "../../../queries/lockers";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await searchLockers(req.scope, parseInput(lockerListQuery, req.query)));
}
