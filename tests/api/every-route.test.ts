import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv/dist/2020.js";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../launcher/bootstrap/paths.mjs";
import { placeOrder } from "../builders/index.ts";
import { routesInTurn, send } from "../routes/requests.ts";
import { shopForEveryRoute } from "../routes/shop.ts";

const { api, document, someCalls, operationOf } = await shopForEveryRoute();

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
