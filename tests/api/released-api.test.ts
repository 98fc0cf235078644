import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { client, ok } from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const RELEASES = join(import.meta.dirname, "../releases");
const present = await ok(client(await sharedShop()).get("/openapi.json"));

/** One line for each thing that a schema says: a field, each of its types and values, and that it is required. */
function factsOf(document, schema, at: string): string[] {
  if (!schema || typeof schema !== "object") return [];
  const within = (inner, path = at) => factsOf(document, inner, path);
  if (schema.$ref) {
    return within(
      schema.$ref
        .split("/")
        .slice(1)
        .reduce((part, name) => part[name], document),
    );
  }
  // Any whole number is a number, and only the values' own bounds can tell them apart.
  const types = [schema.type ?? []].flat().map((type) => type.replace("integer", "number"));
  return [
    `${at} exists`,
    ...types.map((type) => `${at} can be ${type}`),
    ...(schema.enum ?? [schema.const ?? []].flat()).map((value) => `${at} can be "${value}"`),
    ...(schema.required ?? []).map((name) => `${at}.${name} is required`),
    ...[schema.anyOf, schema.oneOf, schema.allOf].flatMap((list) =>
      (list ?? []).flatMap((one) => within(one)),
    ),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, field]) =>
      within(field, `${at}.${name}`),
    ),
    ...[schema.items, ...(schema.prefixItems ?? [])].flatMap((item) => within(item, `${at}[]`)),
  ];
}

function contractOf(document) {
  const [inputs, answers] = [new Set<string>(), new Set<string>()];
  const routes = Object.entries<object>({ ...document.paths, ...document.webhooks }).flatMap(
    ([path, methods]) =>
      Object.entries(methods).map(([method, route]) => [`${method} ${path}`, route]),
  );
  for (const [name, { parameters = [], requestBody, responses }] of routes) {
    const note = (facts: Set<string>, content = {}, part: string) => {
      for (const [type, { schema }] of Object.entries<any>(content)) {
        for (const fact of factsOf(document, schema ?? {}, `${name} ${part} ${type}`))
          facts.add(fact);
      }
    };
    inputs.add(`${name} exists`);
    for (const parameter of parameters) {
      note(inputs, { [parameter.name]: parameter }, parameter.in);
      if (parameter.required) inputs.add(`${name} ${parameter.in} ${parameter.name} is required`);
    }
    // A webhook's body is what the shop says.
    note(name.includes(" /") ? inputs : answers, requestBody?.content, "body");
    note(answers, responses?.["200"]?.content, "answer");
  }
  return { inputs, answers };
}

const isDemand = (fact: string) => fact.endsWith(" is required");

/** What a program that was written against `released` would miss in `now`. */
function breaks(released, now): string[] {
  const [before, after] = [contractOf(released), contractOf(now)];
  const parentOf = (demand: string) =>
    demand.replace(/(\.[^. ]+| (?:query|path|header) [^ ]+) is required$/, " exists");
  return [
    ...[...before.inputs].filter((fact) => !isDemand(fact) && !after.inputs.has(fact)),
    ...[...after.inputs].filter(
      (fact) => isDemand(fact) && !before.inputs.has(fact) && before.inputs.has(parentOf(fact)),
    ),
    ...[...before.answers].filter((fact) => !after.answers.has(fact)),
  ];
}

describe.each(readdirSync(RELEASES).filter((name) => name.endsWith(".openapi.json")))(
  "%s",
  (name) => {
    const released = () => JSON.parse(readFileSync(join(RELEASES, name), "utf8"));

    test("every released route, input and answer field is still there", () => {
      expect(breaks(released(), present)).toEqual([]);
    });

    test("a lost route, a lost field and a new demand would each be noticed", () => {
      const spoilt = released();
      const json = (part) => part.content["application/json"].schema;
      delete spoilt.paths["/store/policies"];
      delete json(spoilt.paths["/store/lockers"].get.responses["200"]).properties.lockers;
      const checkout = json(spoilt.paths["/store/checkouts"].post.requestBody);
      checkout.required.push("notes");
      checkout.properties.customer.required.push("title");

      expect(breaks(released(), spoilt)).toEqual(
        expect.arrayContaining([
          "get /store/policies exists",
          "get /store/lockers answer application/json.lockers exists",
          "post /store/checkouts body application/json.notes is required",
          "post /store/checkouts body application/json.customer.title is required",
        ]),
      );
    });
  },
);
