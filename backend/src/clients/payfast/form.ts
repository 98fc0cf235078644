import { ledgerOf } from "@lbl/domain/money/ledger";
import type { PayfastForm } from "@lbl/domain/money/schemas";
import { paymentCancelPath, paymentReturnPath } from "@lbl/domain/order/links";
import type { Order } from "@lbl/domain/order/order";
import { isSouthAfricanMobile } from "@lbl/domain/values/phone";
import { plainAmount, toRand } from "@lbl/domain/values/rand";
import type { PayfastAccount } from "./account";
import { signForm } from "./signature";

/**
 * Browsers rewrite line breaks and PayFast's libraries drop backslashes; either would break the
 * signature. Whether its limits count bytes or characters is not documented, so this counts bytes.
 */
function fitted(text: string, maxBytes: number): string {
  const characters = [...text.replace(/[\s\\]+/g, " ")].slice(0, maxBytes);
  while (Buffer.byteLength(characters.join("")) > maxBytes) characters.pop();
  return characters.join("");
}

export function payfastForm(
  order: Order,
  amount: number,
  shop: { name: string; url: string },
  account: PayfastAccount,
): PayfastForm {
  const { first_name, last_name, email, phone } = order.customer;
  const contents = order.lines.map(({ quantity, title }) => `${quantity} x ${title}`).join(", ");
  const fields = {
    merchant_id: account.merchantId,
    merchant_key: account.merchantKey,
    return_url: shop.url + paymentReturnPath(order, toRand(ledgerOf(order).received)),
    cancel_url: shop.url + paymentCancelPath(order),
    notify_url: `${shop.url}/hooks/payfast`,
    name_first: fitted(first_name, 100),
    name_last: fitted(last_name, 100),
    email_address: email.length <= 100 ? email : "",
    // PayFast refuses the whole payment over a number that it does not like.
    cell_number: isSouthAfricanMobile(phone) ? phone.replace("+27", "0") : "",
    m_payment_id: order.reference,
    amount: plainAmount(amount),
    item_name: fitted(`Order ${order.reference} from ${shop.name}`, 100),
    item_description: fitted(contents, 255),
  };
  return {
    method: "payfast",
    url: account.processUrl,
    fields: signForm(Object.entries(fields), account.passphrase),
  };
}
