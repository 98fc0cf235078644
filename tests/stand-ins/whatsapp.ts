import { createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export const KEYS = {
  WHATSAPP_TOKEN: "test-system-user-token",
  WHATSAPP_PHONE_NUMBER_ID: "2000002",
  WHATSAPP_APP_SECRET: "test-app-secret",
  WHATSAPP_VERIFY_TOKEN: "test-verify-token",
};

export const eventOf = (value: unknown) => ({
  entry: [{ changes: [{ field: "messages", value }] }],
});

/** An event as Meta sends it. The spaces show whether the shop checks the very bytes. */
export function signedByMeta(event: unknown, secret = KEYS.WHATSAPP_APP_SECRET) {
  const body = JSON.stringify(event, null, 1);
  const signature = `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
  return {
    body,
    headers: { "content-type": "application/json", "x-hub-signature-256": signature },
  };
}

/** Meta's Cloud API, with its documented refusals. */
export async function startWhatsapp() {
  const received: any[] = [];
  /** What to do with the next requests: refuse with a code, or take one and never answer. */
  const faults: (number | "hang up")[] = [];

  function faultIn(request: any, body: any) {
    if (request.headers.authorization !== `Bearer ${KEYS.WHATSAPP_TOKEN}`) return 190;
    if (request.url !== "/v26.0/2000002/messages" || !body.to.startsWith("+")) return 100;
    const parameters = body.template?.components[0].parameters;
    if (parameters && parameters.length !== 4) return 132000;
    return parameters?.some(({ text }) => /^$|[\n\t]| {5}/.test(text)) ? 132018 : faults.shift();
  }

  const server = createServer(async (request, response) => {
    const body: any = await json(request);
    const fault = faultIn(request, body);
    if (typeof fault === "number") {
      const error = { code: fault, message: `Refused for ${request.headers.authorization}` };
      return response.writeHead(400).end(JSON.stringify({ error }));
    }
    const id = `wamid.${randomUUID()}`;
    received.push({ ...body, id });
    if (fault) response.destroy();
    else response.end(JSON.stringify({ messages: [{ id }] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  return {
    env: { ...KEYS, WHATSAPP_URL: `http://127.0.0.1:${port}/v26.0` },
    faults,
    to: (phone: string) => received.filter(({ to }) => to === phone),
    /** Posts an event to the shop as Meta does, and gives the status. */
    async notify(shop: { url: string }, value: unknown, secret?: string) {
      const signed = signedByMeta(eventOf(value), secret);
      return (await fetch(`${shop.url}/hooks/whatsapp`, { method: "POST", ...signed })).status;
    },
    stop: () => server.close().closeAllConnections(),
  };
}
