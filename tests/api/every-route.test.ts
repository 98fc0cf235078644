import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv/dist/2020.js";
import { afterAll, describe, expect, test } from "vitest";
import { ROOT } from "../../launcher/bootstrap/paths.mjs";
import { aSquarePng } from "../builders/pictures.ts";
import { client, connect, ok, placeOrder } from "../builders/index.ts";
import { practiceCalls } from "../routes/practice-calls.ts";
import { type Call, routesInTurn, send } from "../routes/requests.ts";
import { soundCalls } from "../routes/samples.ts";
import { spoiled } from "../routes/spoil.ts";
import { standardCalls } from "../routes/standard-calls.ts";
import { startShop } from "../shop/index.ts";
import { ADDRESS, startPayfast } from "../stand-ins/payfast.ts";
import { startPudo } from "../stand-ins/pudo.ts";
import { startPushService } from "../stand-ins/push-service.ts";
import { startWebhookReceiver } from "../stand-ins/webhook-receiver.ts";
import { startWhatsapp } from "../stand-ins/whatsapp.ts";

// A shop of its own, because some odd values are sound ones, and change its settings.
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

describe("/openapi.json", () => {
  test("is valid OpenAPI", async () => {
    expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  });

  test("has every route of ours, and no other", () => {
    const folder = join(ROOT, "backend/src/api");
    const handlers = /(?<=^export [^(=]*?)\b(GET|POST|PUT|PATCH|DELETE)\b/gm;
    const inFiles = readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith("/route.ts"))
      .flatMap((file) => {
        const path = `/${dirname(file).replace(/\[(\w+)\]/g, "{$1}")}`;
        const methods = readFileSync(join(folder, file), "utf8").match(handlers)!;
        return methods.map((method) => `${method.toLowerCase()} ${path}`);
      });
    const listed = Object.entries<object>(document.paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method} ${path}`),
    );

    expect(listed.sort(), "List each route in its concept’s routes.ts").toEqual(inFiles.sort());
  });

  test("describes each route's real request and answer, with no field left out", async () => {
    const ajv = new Ajv({ strict: false, validateFormats: false });
    const faultsOf = (schema: object, value: unknown) =>
      ajv.validate({ ...schema, components: document.components }, value) ? null : ajv.errorsText();
    const callFor = await someCalls();

    for (const { name, answer } of routesInTurn()) {
      const call = callFor(name);
      const { requestBody, responses } = operationOf(name);
      const reply = await send(api, call);
      // This stream starts silent, so something must happen first.
      if (name === "GET /admin/shop/events") await placeOrder(api);
      const text = await reply.text();

      expect.soft(reply.status, `${name} ${text.slice(0, 200)}`).toBe(200);
      const request = requestBody?.content["application/json"]?.schema;
      if (request) expect.soft(faultsOf(request, call.body ?? {}), name).toBeNull();
      const { content } = responses[200];
      const described =
        content[reply.type] ?? content[reply.type.replace(/\/.*/, "/*")] ?? content["*/*"];
      expect.soft(described, `${name} as ${reply.type}`).toBeDefined();
      if (!described?.schema) continue;
      const body = JSON.parse(text);
      expect.soft(faultsOf(described.schema, body), name).toBeNull();
      // The document allows more fields. Parsing drops them, and so shows any that it lacks.
      if (typeof answer !== "string") {
        expect.soft(answer.safeParse(body).data, name).toEqual(body);
      }
    }
  });
});

/** For a longer search: `ODD_VALUES=99 ODD_SEED=7 npx vitest run every-route`. */
const { ODD_VALUES = "2", ODD_SEED = "1" } = process.env;

test(
  "wrong types, huge values and odd Unicode never give a 500",
  { timeout: 600_000 },
  async () => {
    const callFor = await someCalls();
    const calls: Call[] = [
      ...(await standardCalls(api)),
      ...(await practiceCalls(api)),
      // Its sample gives an address, and it takes a file too.
      {
        name: "POST /admin/shop/pictures",
        params: {},
        file: { name: "square.png", content: await aSquarePng() },
      },
      ...routesInTurn().map(({ name }) => callFor(name)),
    ];
    const failures: string[] = [];
    let sent = 0;

    for (const sound of calls) {
      const tries = await spoiled(
        sound,
        operationOf(sound.name),
        Number(ODD_VALUES),
        Number(ODD_SEED) + sent,
      );
      for (const { call, label } of tries) {
        const reply = await send(api, call);
        if (reply.status >= 500) failures.push(`${label} gave ${reply.status}`);
        await reply.close();
      }
      sent += tries.length;
      await (await send(api, sound)).close();
    }

    expect(failures).toEqual([]);
    expect(sent).toBeGreaterThan(800);
  },
);
