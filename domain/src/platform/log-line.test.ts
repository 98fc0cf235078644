import { expect, test } from "vitest";
import { logFormatter } from "./log-line.ts";
import { redactor } from "./redaction.ts";

const redact = redactor({ PUDO_API_KEY: "12|a-pudo-key", SHOP_MODE: "live", HOME: "/home/shop" });

test.each([
  ["Cart cart_01JABCDEFGHJKMNPQRSTVWXYZ0 was not found", "Cart cart_… was not found"],
  [`No upload upl_${"0a".repeat(16)}`, "No upload upl_…"],
  ["/track/LBL-ABCDE?key=s3cret&x=1", "/track/LBL-ABCDE?key=…&x=1"],
  ["Bearer eyJhbGc.eyJzdWI.c2ln-_x refused", "Bearer … refused"],
  ["redis://:p@ss@10.0.0.5:6379 is down", "redis://…@10.0.0.5:6379 is down"],
  ["550 <zoë.o+shop@example.co.za>: unknown", "550 <…@…>: unknown"],
  ["to +27 82 000 0002, 082-000-0002 or 27820000002.", "to …, … or …."],
  ["Pudo refused 12|a-pudo-key", "Pudo refused …"],
  [
    `Error: insert into "cart_address" ("first_name") values ('O''Neil -\nSmith - Jones') - violates check constraint "c"\n - detail: Failing row contains (O'Neil -\nSmith).\n    at run (/home/shop/a.js:1:2)`,
    `Error: insert into "cart_address" … - violates check constraint "c"…\n    at run (/home/shop/a.js:1:2)`,
  ],
  [
    "select * from shop_order where search_text like '%thandi%' - Connection terminated",
    "select … - Connection terminated",
  ],
  ['invalid input syntax for type integer: "Thandi"', "invalid input syntax for type integer: …"],
])("%j is logged as %j", (text, logged) => {
  expect(redact(text)).toBe(logged);
});

test.each([
  "PayFast payment 1089250 of LBL-ABCDE is not confirmed yet: connect ECONNREFUSED 127.0.0.1:5432",
  "at load (/home/shop/node_modules/@medusajs/utils/dist/index.js:10:5) on 2026-01-02T03:04:05.000Z",
])("what helps to find a fault is kept: %j", (text) => {
  expect(redact(text)).toBe(text);
});

test("a live shop logs JSON, and a demo shows only trouble, as text", () => {
  const now = new Date("2026-01-02T03:04:05Z");
  const entry = { level: "warn", message: "a\nb@example.com", request_id: "r1" } as const;
  const [live, demo] = ["live", "demo"].map((SHOP_MODE) => logFormatter("server", { SHOP_MODE }));

  expect(live({ ...entry, fields: { status: 200 } }, now)).toBe(
    '{"time":"2026-01-02T03:04:05.000Z","level":"warn","source":"server","request_id":"r1","message":"a\\n…@…","status":200}',
  );
  expect(demo(entry, now)).toBe("2026-01-02T03:04:05.000Z warn server r1: a\n…@…");
  expect(demo({ ...entry, level: "info" }, now)).toBeNull();
});
