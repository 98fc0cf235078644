import { expect } from "vitest";
import { aCustomer, type Api, ok, placeOrder, TO_LOCKER } from "../builders/index.ts";
import { aNotice, notify } from "../stand-ins/payfast.ts";
import { eventOf, KEYS, signedByMeta } from "../stand-ins/whatsapp.ts";

async function anUnmatchedNotice(api: Api): Promise<string> {
  await notify(api.shop, aNotice({ reference: "from-elsewhere", total: 77 }));
  const noticeId = async () =>
    (await ok(api.admin.get("/admin/shop/money"))).concerns.find(({ notice_id }) => notice_id)
      ?.notice_id;
  await expect.poll(noticeId).toBeDefined();
  return noticeId();
}

/** The routes that PayFast and Meta call, or that call Pudo. The shop needs their stand-ins. */
export async function serviceSamples(api: Api) {
  const customer = aCustomer({ phone: "+27820000777" });
  const order = await placeOrder(api, { customer, delivery: TO_LOCKER, payment_method: "payfast" });
  const { signature: _, ...notice } = Object.fromEntries(new URLSearchParams(aNotice(order)));
  const text = { body: order.reference };
  const event = eventOf({
    messages: [{ id: "wamid.1", from: customer.phone.slice(1), type: "text", text }],
    statuses: [
      {
        id: "wamid.2",
        status: "failed",
        biz_opaque_callback_data: "a",
        errors: [{ code: 131026 }],
      },
    ],
  });
  const handshake = {
    "hub.mode": "subscribe",
    "hub.verify_token": KEYS.WHATSAPP_VERIFY_TOKEN,
    "hub.challenge": "1158",
  };
  const signedByPayfast = (fields) => ({
    headers: { "content-type": "application/x-www-form-urlencoded" },
    body: aNotice(order, fields),
  });
  return {
    ids: { notices: await anUnmatchedNotice(api) },
    samples: {
      "POST /hooks/payfast": { body: notice, sign: signedByPayfast },
      "GET /hooks/whatsapp": { query: handshake },
      "POST /hooks/whatsapp": { body: event, sign: signedByMeta },
      "POST /admin/shop/replies": { body: { ids: ["inbox_1"], done: true } },
      "POST /admin/shop/orders/:reference/booking": { body: { box: "M" } },
    },
  };
}
