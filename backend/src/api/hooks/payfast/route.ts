import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { payfastAccount } from "../../../clients/payfast/account";
import { readNotice } from "../../../clients/payfast/notice";
import { isAllowedSource } from "../../../clients/payfast/source";
import { holdNotice } from "../../../features/money/held-notices";
import { receiveNotice } from "../../../features/money/receive-notice";

/** Answers 200 only once the notice is stored, because PayFast then never sends it again. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const account = payfastAccount();
  if (!account) throw new ShopError("not_found", "This shop does not take PayFast payments.");
  const [sender, body] = [req.ip ?? "", String(req.rawBody ?? "")];
  if (!(await isAllowedSource(sender, account.sources))) {
    await holdNotice(req.scope, account, { sender, body });
    // Refused even when it is kept: PayFast then tries again, perhaps from a known address.
    throw new ShopError("forbidden", "Notifications are taken only from PayFast's addresses.");
  }
  await receiveNotice(req.scope, readNotice(body, account));
  res.sendStatus(200);
}
