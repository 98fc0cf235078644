// zod turns the schemas into JSON Schema, and this file only lays them out. zod-openapi 6 would save
// little: each operation must still be written out, and so must the corrections in json-schema.ts,
// as it forbids answers new fields and describes `limit` with no bounds and a flag as any text.
import type { z } from "zod";
import { webhookEventSchema } from "../messages/webhook-schemas.ts";
import {
  answerSchema,
  type JsonSchema,
  namedSchemas,
  parameterSchema,
  referenceTo,
  requestSchema,
} from "./json-schema.ts";
import { type ListedRoute, ROUTES } from "./routes.ts";

/** By media type. */
export type Content = Record<string, { schema?: JsonSchema }>;

export interface Parameter {
  name: string;
  in: "path" | "query" | "header";
  required: boolean;
  schema: JsonSchema;
}

export interface Operation {
  operationId: string;
  summary: string;
  description?: string;
  tags?: string[];
  security?: Record<string, []>[];
  parameters: Parameter[];
  requestBody?: { required: true; content: Content };
  responses: Record<string, { description: string; content?: Content }>;
}

/** The part of OpenAPI 3.1 that the shop uses. */
export interface OpenApi {
  openapi: string;
  info: { title: string; version: string; description: string };
  servers: { url: string }[];
  tags: { name: string }[];
  paths: Record<string, Record<string, Operation>>;
  webhooks: Record<string, { post: Operation }>;
  components: { schemas: Record<string, JsonSchema>; securitySchemes: Record<string, object> };
}

const INTRODUCTION = [
  "Amounts are numbers in rand, with VAT. Times are ISO 8601.",
  "Routes under /store take the publishable_key of /shop.json in the x-publishable-api-key header.",
  "Routes under /admin take the bearer token that POST /auth/user/emailpass gives for the owner's email and password, or one of Medusa's secret API keys as the user name of HTTP Basic authentication.",
  "Medusa's standard product, category, region, cart, shipping-option and payment-collection routes work too, as Medusa documents them.",
].join("\n\n");

const json = (schema: JsonSchema): Content => ({ "application/json": { schema } });

function multipart(fields: Record<string, string> = {}): Content {
  const texts = Object.entries(fields).map(
    ([name, description]) => [name, { type: "string", description }] as const,
  );
  const properties = {
    file: { type: "string", format: "binary" },
    ...Object.fromEntries(texts),
  } as const;
  return { "multipart/form-data": { schema: { type: "object", properties, required: ["file"] } } };
}

function text(name: string, place: Parameter["in"], description?: string): Parameter {
  return { name, in: place, required: true, schema: { type: "string", description } };
}

function parameters({ path, query }: ListedRoute): Parameter[] {
  const inQuery = Object.entries<z.ZodType>(query?.shape ?? {}).map(
    ([name, schema]): Parameter => ({
      name,
      in: "query",
      required: !schema.safeParse(undefined).success,
      schema: parameterSchema(schema),
    }),
  );
  return [...(path.match(/(?<=:)\w+/g) ?? []).map((name) => text(name, "path")), ...inQuery];
}

function success({ answer, events }: ListedRoute): Operation["responses"][string] {
  if (typeof answer === "string") return { description: "Done", content: { [answer]: {} } };
  if (!events) return { description: "Done", content: json(answerSchema(answer)) };
  return {
    description: "Server-sent events. The schema is that of each event's data, which is JSON",
    content: { "text/event-stream": { schema: answerSchema(answer) } },
  };
}

function security(path: string): Operation["security"] {
  if (path.startsWith("/admin/")) return [{ ownerToken: [] }, { secretKey: [] }];
  return path.startsWith("/store/") ? [{ publishableKey: [] }] : [];
}

function operation(route: ListedRoute): Operation {
  const { name, path, summary, section, body, upload } = route;
  const content = {
    ...(body && json(requestSchema(body))),
    ...(upload && multipart(route.fields)),
  };
  return {
    operationId: name.toLowerCase().replace(/\W+/g, "-"),
    summary,
    tags: [section],
    security: security(path),
    parameters: parameters(route),
    requestBody: (body ?? upload) && { required: true, content },
    responses: {
      200: success(route),
      default: { description: "A refusal or a failure", content: json(referenceTo("Error")) },
    },
  };
}

const webhook = (): Operation => ({
  operationId: "order-event",
  summary: "An order was placed, was paid in full, changed status, or was updated",
  description:
    "Sent to each address on the dashboard's Webhooks page, and signed as Standard Webhooks describes. Any answer but 2xx or 410 is tried again for about a day.",
  parameters: [
    text("webhook-id", "header", "The same at every try: act on each id once"),
    text("webhook-timestamp", "header", "Of this try, in seconds since 1970"),
    text("webhook-signature", "header", "v1, then the base64 HMAC-SHA256 of id.timestamp.body"),
  ],
  requestBody: { required: true, content: json(answerSchema(webhookEventSchema)) },
  responses: { "2XX": { description: "Received" } },
});

export function openApi(publicUrl: string): OpenApi {
  const paths: OpenApi["paths"] = {};
  for (const route of ROUTES) {
    const path = route.path.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operation(route) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Shop API", version: "1", description: INTRODUCTION },
    servers: [{ url: publicUrl }],
    tags: [...new Set(ROUTES.map(({ section }) => section))].map((name) => ({ name })),
    paths,
    webhooks: { order: { post: webhook() } },
    components: {
      schemas: namedSchemas(),
      securitySchemes: {
        publishableKey: { type: "apiKey", in: "header", name: "x-publishable-api-key" },
        ownerToken: { type: "http", scheme: "bearer" },
        secretKey: {
          type: "http",
          scheme: "basic",
          description:
            "A secret API key from the dashboard's Settings as the user name, and no password",
        },
      },
    },
  };
}
