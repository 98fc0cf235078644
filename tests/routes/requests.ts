import { type ListedRoute, ROUTES } from "../../domain/src/routes/table.ts";
import type { Api } from "../builders/index.ts";

/** A request to a route, in parts that a test can spoil one at a time. */
export interface Call {
  name: string;
  params: Record<string, string>;
  query?: Record<string, unknown>;
  body?: unknown;
  /** With one, the body goes as the other fields of a form. */
  file?: File;
  /** What it answers when it is sent as it is, if not 200. */
  status?: number;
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

/** Sends it as the owner or as a shopper. Of a stream of events, `text()` gives the first. */
export async function send(api: Api, { name, params, query = {}, body, file }: Call) {
  const [method, template] = name.split(" ");
  const path = template.replace(/:(\w+)/g, (_, key) =>
    encodeURIComponent(params[key].toWellFormed()),
  );
  const search = new URLSearchParams(Object.entries(query).flatMap((pair) => queryPairs(...pair)));
  const form = new FormData();
  if (file)
    for (const [field, value] of Object.entries({ ...(body as object), file }))
      form.set(field, value);
  const { headers } = path.startsWith("/admin/") ? api.admin : api.store;
  const reply = await fetch(`${api.shop.url}${path}?${search}`, {
    method,
    headers: file ? headers : { ...headers, "content-type": "application/json" },
    body:
      method !== "POST" ? undefined : file ? form : JSON.stringify(body === undefined ? {} : body),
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
