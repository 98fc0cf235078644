import type { PayfastForm } from "@lbl/domain/money/schemas";
import type { OrderAccess } from "@lbl/domain/order/links";
import { rememberOrder } from "./known-orders.ts";

/** Posts the signed fields exactly as given, in their order, and leaves the shop. */
export function goToPayfast(order: OrderAccess, { url, fields }: PayfastForm): void {
  rememberOrder(order, { tried_payfast: true });
  const form = Object.assign(document.createElement("form"), { method: "post", action: url });
  for (const [name, value] of fields) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.append(form);
  form.submit();
}
