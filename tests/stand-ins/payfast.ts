import { createHash, randomInt } from "node:crypto";
import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Shop } from "../shop/index.ts";

export const PASSPHRASE = "a test pass*phrase";
/** Loopback addresses that play PayFast, a proxy in front of the shop, and anyone else. */
export const ADDRESS = { payfast: "127.0.0.3", proxy: "127.0.0.2", stranger: "127.0.0.1" };

const encode = (fields: string[][]) => String(new URLSearchParams(fields)).replaceAll("*", "%2A");

/** A signed notification for an order. `fields` are changed before it is signed. */
export function aNotice(
  order: { reference: string; total: number },
  fields: Record<string, string> = {},
) {
  const notice = Object.entries({
    m_payment_id: order.reference,
    pf_payment_id: String(randomInt(1e9)),
    payment_status: "COMPLETE",
    item_name: "O'Neil & Sons (2*)",
    item_description: "",
    amount_gross: order.total.toFixed(2),
    amount_fee: "-2.30",
    custom_str1: "",
    name_first: "Zoë",
    merchant_id: "10000200",
    ...fields,
  });
  const signature = createHash("md5")
    .update(encode([...notice, ["passphrase", PASSPHRASE]]))
    .digest("hex");
  return encode([...notice, ["signature", signature]]);
}

/** Posts a notification, and gives the status of the reply. */
export async function notify(shop: Shop, notice: string, from = ADDRESS.payfast, headers = {}) {
  const { request } = shop.url.startsWith("https:") ? https : http;
  const sending = request(`${shop.url}/hooks/payfast`, {
    method: "POST",
    agent: false,
    localAddress: from,
    headers: { "content-type": "application/x-www-form-urlencoded", ...headers },
  });
  const [reply] = await once(sending.end(notice), "response");
  await text(reply);
  return reply.statusCode;
}

/** PayFast's validate call and refund API. A test sets how it behaves through the fields. */
export async function startPayfast() {
  const payfast = {
    /** What validate says; `down` gives a 502 page, and `silent` never answers. */
    verdict: "VALID" as "VALID" | "INVALID" | "down" | "silent",
    validated: [] as string[],
    refundRoute: "PAYMENT_SOURCE",
    /** `lost` makes the refund and then drops the connection; `unheard` drops it first. */
    refundReply: "ok" as "ok" | "lost" | "unheard" | "refused",
    refundable: 0,
    /** Laid over the answer to a refund query. */
    refundTerms: {} as Record<string, unknown>,
    refunds: [] as string[],
    env: {} as Record<string, string>,
    stop() {
      server.close().closeAllConnections();
    },
  };

  const server = http.createServer(async (req, res) => {
    const body = await text(req);
    const json = (status: number, value: unknown) =>
      res.writeHead(status).end(JSON.stringify(value));
    if (req.url === "/eng/query/validate") {
      payfast.validated.push(body);
      if (payfast.verdict === "down")
        res.writeHead(502).end("<html>VALID gateway not found</html>");
      else if (payfast.verdict !== "silent") res.end(`${payfast.verdict}\r\n`);
    } else if (req.method === "GET") {
      const route = { method: payfast.refundRoute };
      json(200, {
        amount_available_for_refund: payfast.refundable,
        refund_full: route,
        refund_partial: route,
        ...payfast.refundTerms,
      });
    } else if (payfast.refundReply === "refused") {
      json(400, {
        code: 400,
        status: "failed",
        data: { response: false, message: "Balance too low" },
      });
    } else {
      const amount = new URLSearchParams(body).get("amount")!;
      if (payfast.refundReply !== "unheard") {
        payfast.refunds.push(amount);
        payfast.refundable -= Number(amount);
      }
      if (payfast.refundReply === "ok")
        json(200, { code: 200, status: "success", data: { response: true } });
      else res.destroy();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  payfast.env = {
    PAYFAST_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    PAYFAST_MERCHANT_ID: "10000200",
    PAYFAST_MERCHANT_KEY: "testmerchantkey",
    PAYFAST_PASSPHRASE: PASSPHRASE,
    PAYFAST_SOURCES: ADDRESS.payfast,
    TRUSTED_PROXIES: ADDRESS.proxy,
  };
  return payfast;
}
