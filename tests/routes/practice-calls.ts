import { formSignature } from "../../demo/src/practice-payfast/signing.ts";
import { type Api, placeOrder } from "../builders/index.ts";
import { PASSPHRASE } from "../stand-ins/payfast.ts";
import type { Call } from "./requests.ts";

function sign(fields: any) {
  const form = new URLSearchParams({ ...fields });
  form.set("signature", formSignature(form, PASSPHRASE));
  return { headers: { "content-type": "application/x-www-form-urlencoded" }, body: String(form) };
}

/** The demo's payment page, which is not in `/openapi.json`. Anyone can sign a form for it. */
export async function practiceCalls(api: Api): Promise<Call[]> {
  const { payment } = await placeOrder(api, { payment_method: "payfast" });
  const { signature: _, ...body } = Object.fromEntries(payment.fields);
  return ["process", "pay"].map((step) => ({
    name: `POST /practice/eng/${step}`,
    params: {},
    body,
    sign,
  }));
}
