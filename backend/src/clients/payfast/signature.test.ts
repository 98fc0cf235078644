import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { apiSignature, noticeSignature, signForm } from "./signature";

const FILE =
  process.env.PAYFAST_VECTORS ??
  join(import.meta.dirname, "../../../../../shared/data/payfast-vectors.json");

const SIGN = {
  form: (fields, passphrase) => signForm(fields, passphrase).at(-1)![1],
  itn: noticeSignature,
  api: apiSignature,
};

test.skipIf(!existsSync(FILE))("every published and PHP-computed vector is matched", () => {
  const { vectors } = JSON.parse(readFileSync(FILE, "utf8"));

  expect(vectors.length).toBeGreaterThan(0);
  for (const { id, kind, fields, passphrase, md5 } of vectors) {
    expect(SIGN[kind](fields, passphrase), id).toBe(md5);
  }
});

test.each([
  [null, ""],
  ["", ""],
  ["a b", "&passphrase=a+b"],
])("a form is signed in PayFast's order, with passphrase %j", (passphrase, suffix) => {
  const signed = `merchant_id=1&amount=5.00&item_name=O%27Neil+%26+Zo%C3%AB+%282%2A%29%7E${suffix}`;

  const form = signForm(
    [
      ["item_name", " O'Neil & Zoë (2*)~ "],
      ["amount", "5.00"],
      ["name_last", ""],
      ["merchant_id", "1"],
    ],
    passphrase,
  );

  expect(form).toEqual([
    ["merchant_id", "1"],
    ["amount", "5.00"],
    ["item_name", "O'Neil & Zoë (2*)~"],
    ["signature", createHash("md5").update(signed).digest("hex")],
  ]);
});
