import { detailsRequest } from "@lbl/domain/order/owner-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { LOCKER_MODULE } from "../../../../../../modules/locker";
import { ownerOrderReply } from "../../../../../../queries/owner-order";
import { changeOrder } from "../../../../../../workflows/order/change-order";

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { customer, delivery: choice } = parseInput(detailsRequest, req.body);
  const delivery =
    choice &&
    (await req.scope.resolve(LOCKER_MODULE).settleDelivery(choice, "delivery.locker_code"));
  const order = await changeOrder(req.scope, req.params.reference, {
    type: "correctDetails",
    customer,
    delivery,
  });
  res.json(await ownerOrderReply(req.scope, order));
}
