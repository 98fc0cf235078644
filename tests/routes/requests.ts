import { type ListedRoute, ROUTES } from "../../domain/src/api/routes.ts";
import type { Api } from "../builders/index.ts";

interface Sent {
  headers?: Record<string, string>;
  body?: string | FormData;
}

/** A request to a route, in parts that a test can spoil one at a time. */
export interface Call {
  name: string;
  params: Record<string, string>;
  query?: Record<string, unknown>;
  body?: unknown;
  /** With one, the body goes as the other fields of a form. */
  file?: { name: unknown; content: unknown };
  /** Turns the body into what an outside service would send, so that odd values get past the signature. */
  sign?: (body: any) => Sent;
}

export type Sample = Partial<Omit<Call, "name">>;

/** Deletions come last, parts before wholes, because the others need what they delete. */
export function routesInTurn(): ListedRoute[] {
  const turn = ({ method, path }: ListedRoute) => (method === "DELETE" ? 1 / path.length : 0);
  return ROUTES.toSorted((a, b) => turn(a) - turn(b));
}

/** Brackets in a name make Express read a list or an object. */
function queryPairs(name: string, value: unknown): [string, string][] {
  if (typeof value !== "object" || value === null) return [[name, String(value)]];
  return Object.entries(value).flatMap(([key, inner]) => queryPairs(`${name}[${key}]`, inner));
}

async function firstEvent(reply: Response): Promise<string> {
  const reader = reply.body!.pipeThrough(new TextDecoderStream()).getReader();
  const { value = "" } = await reader.read();
  await reader.cancel();
  return value.replace(/^data: /, "").split("\n")[0];
}

function encode({ body = {}, file, sign }: Call): Sent {
  if (sign) return sign(body);
  if (file?.content === undefined) {
    return { headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  }
  const form = new FormData();
  for (const [field, value] of Object.entries(body ?? {}).flatMap((pair) => queryPairs(...pair))) {
    form.append(field, value);
  }
  form.append("file", new File([file.content as BlobPart], String(file.name)));
  return { body: form };
}

/** Sends it as the owner or as a shopper. Of a stream of events, `text()` gives the first. */
export async function send(api: Api, call: Call) {
  const { name, params, query = {} } = call;
  const [method, template] = name.split(" ");
  const path = template.replace(/:(\w+)/g, (_, key) =>
    encodeURIComponent(params[key].toWellFormed()),
  );
  const search = new URLSearchParams(Object.entries(query).flatMap((pair) => queryPairs(...pair)));
  const { headers } = path.startsWith("/admin/") ? api.admin : api.store;
  const sent = method === "POST" ? encode(call) : {};
  const reply = await fetch(`${api.shop.url}${path}?${search}`, {
    method,
    headers: { ...headers, ...sent.headers },
    body: sent.body,
    redirect: "manual",
  });
  const type = reply.headers.get("content-type")?.split(";")[0] ?? "";
  const isStream = type === "text/event-stream";
  const whole = isStream ? "" : await reply.text();
  return {
    status: reply.status,
    type,
    text: async () => (isStream ? firstEvent(reply) : whole),
    close: async () => void (isStream && !reply.body!.locked && (await reply.body!.cancel())),
  };
}
