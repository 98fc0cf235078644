import { detailsRequest } from "@lbl/domain/order/owner-requests";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { changeOrder } from "../../../../../../features/order/change-order";
import { ownerOrderReply } from "../../../../../../features/order/owner-order";
import { LOCKER_MODULE } from "../../../../../../modules/locker";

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
