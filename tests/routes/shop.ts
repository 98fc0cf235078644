import { afterAll } from "vitest";
import { client, connect, ok } from "../builders/index.ts";
import { startShop } from "../shop/index.ts";
import { ADDRESS, startPayfast } from "../stand-ins/payfast.ts";
import { startPudo } from "../stand-ins/pudo.ts";
import { startPushService } from "../stand-ins/push-service.ts";
import { startWebhookReceiver } from "../stand-ins/webhook-receiver.ts";
import { startWhatsapp } from "../stand-ins/whatsapp.ts";
import { soundCalls } from "./samples.ts";

/** A shop of the file's own with every outside service, because calling each route changes its settings. */
export async function shopForEveryRoute() {
  const receiver = await startWebhookReceiver();
  const [payfast, meta, pudo] = await Promise.all([startPayfast(), startWhatsapp(), startPudo()]);
  const standIns = [receiver, payfast, meta, pudo, await startPushService()];
  const shop = await startShop({
    env: Object.assign({}, ...standIns.map(({ env }) => env), {
      PAYFAST_SOURCES: `${ADDRESS.payfast},${ADDRESS.stranger}`,
    }),
  });
  const api = await connect(shop);
  const document = await ok(client(shop).get("/openapi.json"));
  const someCalls = () => soundCalls(api, receiver.env.WEBHOOK_PRIVATE_ORIGINS!);
  afterAll(() => Promise.all([shop, ...standIns].map((each) => each.stop())));

  function operationOf(name: string) {
    const [method, path] = name.split(" ");
    return document.paths[path.replace(/:(\w+)/g, "{$1}")]?.[method.toLowerCase()];
  }

  return { api, document, someCalls, operationOf };
}
