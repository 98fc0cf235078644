// What the dashboard and the storefront send to each route, and get back. They import only the
// table's types, which keeps it and zod out of the shopper's script.
import type { z } from "zod";
import type { RouteName, RouteTable } from "./routes.ts";

export type { RouteName };

type RoutesLike<Shape> = {
  [Name in RouteName]: RouteTable[Name] extends Shape ? Name : never;
}[RouteName];

export type EventRoute = RoutesLike<{ events: true }>;

/** The routes that answer once, with JSON. */
export type JsonRoute = Exclude<RoutesLike<{ answer: z.ZodType }>, EventRoute>;

type PathParameters<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | PathParameters<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

/** A query travels as text, so a flag, a number or a list may be given as the route reads it too. */
type QueryOf<Route> = Route extends { query: infer Schema extends z.ZodObject }
  ? {
      [Key in keyof z.input<Schema>]:
        | (unknown extends z.input<Schema>[Key] ? string : z.input<Schema>[Key])
        | z.output<Schema>[Key & keyof z.output<Schema>];
    }
  : undefined;

type FormOf<Route> = { file: File | File[] } & (Route extends { fields: infer Fields }
  ? { [Key in keyof Fields]?: string }
  : unknown);

type BodyOf<Route> = Route extends { body: unknown } | { upload: true }
  ? | (Route extends { body: infer Schema } ? z.input<Schema> : never)
    | (Route extends { upload: true } ? FormOf<Route> : never)
  : undefined;

type AnswerOf<Route> = Route extends { answer: infer Schema } ? z.output<Schema> : never;

/** It can be left out where it can be undefined. */
type Part<Key extends string, Value> = undefined extends Value
  ? { [_ in Key]?: Value }
  : Record<Key, Value>;

export type Query<Name extends RouteName> = QueryOf<RouteTable[Name]>;
export type Body<Name extends RouteName> = BodyOf<RouteTable[Name]>;
export type Answer<Name extends RouteName> = AnswerOf<RouteTable[Name]>;

/** Each parameter of the path under its own name, with the `query` and the `body`. */
export type Parts<Name extends RouteName> = Record<PathParameters<Name>, string | number> &
  Part<"query", object extends Query<Name> ? Query<Name> | undefined : Query<Name>> &
  Part<"body", Body<Name>>;

/** The arguments of a call. A route that requires no part is called by its name alone. */
export type Call<Name extends RouteName> = [
  name: Name,
  ...(object extends Parts<Name> ? [parts?: Parts<Name>] : [parts: Parts<Name>]),
];

type QueryValue = string | number | boolean | (string | number)[] | undefined;

/** `?a=1`, or nothing. Empty values are left out, and a list is joined with commas. */
export function queryString(query: Record<string, QueryValue> = {}): string {
  const pairs = Object.entries(query).flatMap(([name, value]) => {
    if (value === undefined || value === "") return [];
    const pair = String(new URLSearchParams({ [name]: String(value) }));
    return Array.isArray(value) ? pair.replaceAll("%2C", ",") : pair;
  });
  return pairs.length > 0 ? `?${pairs.join("&")}` : "";
}

export interface HttpRequest {
  method: string;
  /** The path, filled in, with its query string. */
  url: string;
  /** Every POST has one, if only an empty one. */
  body?: object;
}

export function requestFor<Name extends RouteName>(...[name, parts]: Call<Name>): HttpRequest {
  const [method = "", path = ""] = name.split(" ");
  // Safe: the parts of every route have this shape.
  const given = (parts ?? {}) as Record<string, string | number> & {
    query?: Record<string, QueryValue>;
    body?: object;
  };
  const filled = path.replace(/:(\w+)/g, (_, key: string) => encodeURIComponent(given[key] ?? ""));
  const body = method === "POST" ? (given.body ?? {}) : undefined;
  return { method, url: filled + queryString(given.query), body };
}

/** For a link, or a stream of events. */
export function urlOf<Name extends RouteName & `GET ${string}`>(...call: Call<Name>): string {
  return requestFor<Name>(...call).url;
}
