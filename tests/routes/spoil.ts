import * as fc from "fast-check";
import type { Call } from "./requests.ts";

const nested = (depth: number): unknown => (depth === 0 ? 1 : [nested(depth - 1)]);

/** None reads as a web address or a host name, so no route is led to call anything. */
const ODD_TEXT = [
  ...["", " ", "a".repeat(7000), "-1", "1e999", "99999999999999999999", "2026-02-31", "0000-00-00"],
  ...[
    "a\0b",
    "\ud83d",
    "\uffff\u202e\u200b",
    "🐉".repeat(60),
    "İßǆ\u0301\u0301",
    "\r\n\u2028\u000b",
  ],
  ...["%", "\\", "'; --", "?", ":id", "([*", "__proto__", "constructor"],
];
const ODD_NUMBERS = [0, -1, 0.5, 2 ** 31, 1e308];
const ODD_SHAPES = [null, true, [], [null], ["a", "b"], {}, { $ne: null }, nested(40)];

const ODD_VALUES = [...ODD_TEXT, ...ODD_NUMBERS, ...ODD_SHAPES];

type Path = string[];

/** Every place in a JSON schema that a value can go. */
function placesIn(schema: any): Path[] {
  const within = (key: string, inner: unknown) => [
    [key],
    ...placesIn(inner).map((p) => [key, ...p]),
  ];
  return [
    ...Object.entries(schema?.properties ?? {}).flatMap(([key, inner]) => within(key, inner)),
    ...(schema?.items ? within("0", schema.items) : []),
    ...(schema?.anyOf ?? schema?.oneOf ?? []).flatMap(placesIn),
  ];
}

function placesOf(value: unknown): Path[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...placesOf(inner).map((path) => [key, ...path]),
  ]);
}

function put(into: any, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const copy = /^\d+$/.test(key) ? [...(into ?? [])] : { ...into };
  copy[key] = put(copy[key], rest, value);
  return copy;
}

/**
 * Copies of a sound call, each with an odd value in one place: in a parameter, the whole body, a file,
 * or any field that the call or its OpenAPI operation has. `count` values are drawn for each place.
 */
export async function spoiled(call: Call, operation: any, count: number, seed: number) {
  const body = operation?.requestBody?.content["application/json"]?.schema;
  const query = operation?.parameters.filter((parameter) => parameter.in === "query") ?? [];
  const places = [
    ...(call.name.match(/(?<=:)\w+/g) ?? []).map((name) => ["params", name]),
    ...query.map(({ name }) => ["query", name]),
    ...placesOf(call.query).map((path) => ["query", ...path]),
    ...(call.name.startsWith("POST") ? [["body"]] : []),
    ...(call.file ? [["file"], ["file", "name"], ["file", "content"]] : []),
    ...[...placesIn(body), ...placesOf(call.body)].map((path) => ["body", ...path]),
  ];
  const drawn = [...new Set(places.map((path) => path.join(" ")))].map(async (place, at) => {
    const pool = place.startsWith("params") ? ODD_TEXT : ODD_VALUES;
    const length = Math.min(count, pool.length);
    const drawing = fc.shuffledSubarray<unknown>(pool, { minLength: length, maxLength: length });
    const [values] = await fc.sample(drawing, { seed: seed + at, numRuns: 1 });
    return values.map((value) => ({
      call: put(call, place.split(" "), value) as Call,
      label: `${call.name}: ${place} = ${JSON.stringify(value).slice(0, 30)}`,
    }));
  });
  return (await Promise.all(drawn)).flat();
}
