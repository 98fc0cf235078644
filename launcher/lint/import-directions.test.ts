import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { ROOT } from "../bootstrap/paths.mjs";

const eslint = new ESLint({ cwd: ROOT });

async function faults(filePath: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath });
  expect(result.fatalErrorCount).toBe(0);
  return result.messages
    .filter(({ ruleId }) => ruleId === "shop/import-directions")
    .map(({ message }) => message);
}

test.each([
  ["domain/src/a.ts", 'import "@medusajs/framework/utils";', "pure rules"],
  ["domain/src/a.ts", 'import type { FC } from "react";', "pure rules"],
  ["domain/src/a.ts", 'import "node:fs/promises";', "pure rules"],
  ["domain/src/a.ts", 'import "node:net";', "pure rules"],
  ["domain/src/a.ts", 'import "@lbl/demo/catalog";', "domain may not import demo"],
  ["backend/src/a.ts", 'export * from "../../storefront/src/a";', "may not import storefront"],
  ["backend/src/a.ts", 'require("@lbl/storefront");', "may not import storefront"],
  ["tests/api/a.test.ts", 'import "../../storefront/server/a.ts";', "may not import storefront"],
  ["storefront/src/a.tsx", 'await import("@lbl/backend/a");', "may not import backend"],
  ["storefront/src/a.ts", 'type A = import("../../backend/a").A;', "may not import backend"],
  ["storefront/src/a.ts", 'import "@medusajs/framework";', "only through @medusajs/js-sdk"],
  ["domain/src/order/a.ts", 'import type { A } from "../books/a.ts";', "may not import books"],
  ["domain/src/order/a.ts", 'import "./routes.ts";', "may not import api"],
  ["domain/src/loose.ts", 'import "./values/rand.ts";', "Give loose.ts a place"],
  ["backend/src/workflows/a.ts", 'import "../features/order/a";', "may not import features"],
  ["backend/src/clients/a.ts", 'import "../providers/a";', "may not import providers"],
  ["backend/src/features/order/a.ts", 'import "../../setup/a";', "may not import setup"],
  ["backend/src/admin/a.ts", 'import "../runtime/a";', "only over HTTP"],
])("%s may not say %s", async (file, code, reason) => {
  expect(await faults(file, code)).toEqual([expect.stringContaining(reason)]);
});

test.each([
  ["domain/src/order/a.ts", 'import "zod"; import "../money/a.ts"; import "../values/a.ts";'],
  ["domain/src/order/routes.ts", 'import "../today/schemas.ts";'],
  ["backend/src/features/order/a.ts", 'import "../books/a"; import "../../workflows/a";'],
  ["domain/src/a.test.ts", 'import "node:fs";'],
  ["backend/src/a.ts", 'import "@lbl/domain/values/rand"; import "@lbl/demo/catalog";'],
  ["storefront/src/a.tsx", 'import "@lbl/domain/values/rand"; import "@medusajs/js-sdk";'],
])("%s may say %s", async (file, code) => {
  expect(await faults(file, code)).toEqual([]);
});

test("Medusa's rules apply to the backend alone", async () => {
  const hasMedusaRules = async (file: string) =>
    "@medusajs/route-file-naming" in (await eslint.calculateConfigForFile(file)).rules;

  expect(await hasMedusaRules("backend/src/api/store/a/route.ts")).toBe(true);
  expect(await hasMedusaRules("domain/src/api/a.ts")).toBe(false);
});
