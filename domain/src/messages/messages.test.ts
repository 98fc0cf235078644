import { expect, test } from "vitest";
import { parsePhone } from "../values/phone.ts";
import { whatsappLink } from "../values/whatsapp-link.ts";
import { greetingName } from "./greeting-name.ts";
import { secondsUntilRetry } from "./outbox.ts";
import { asksToStop, possibleReferences } from "./whatsapp-update.ts";

test.each([
  ...["082 123 4567", "821234567", "27821234567", "+27 82 123 4567", "+27 (0)82 123 4567"]
    .concat("0027821234567", "0027 (0)82 123 4567", "+270821234567", "270821234567")
    .concat("\u202a082 123 4567\u202c")
    .map((typed) => [typed, "https://wa.me/27821234567"]),
  ["051 444 1234", "https://wa.me/27514441234"],
  ["027 712 3456", "https://wa.me/27277123456"],
  ["+266 5012 3456", "https://wa.me/26650123456"],
  ...["082 123 456", "082 123 45678", "+0821234567", "082 123 4567/083 123 4567"].map((typed) => [
    typed,
    null,
  ]),
])("the number %s gives the chat %s", (typed, link) => {
  const phone = parsePhone(typed!);
  expect(phone && whatsappLink(phone)).toBe(link);
});

test.each([
  ["Order #1042: salt & pepper, 20% + Zoë\nMôre", "wa.me"],
  ["On its way 🚚", "api.whatsapp.com"],
])("%j survives in a link", (text, host) => {
  const link = new URL(whatsappLink("+27821234567", text));
  expect([link.host, link.searchParams.get("text")]).toEqual([host, text]);
});

test("only a message that says nothing but stop is a STOP", () => {
  const stops = ["STOP", "stop.", "Please stop", "Opt-out", "unsubscribe 🙏"];
  expect([...stops, "Don't stop printing", "Can I stop by?", ""].filter(asksToStop)).toEqual(stops);
});

test.each(["LBL-K7MQQ", "status of #lblk7mqq pls", "lbl k7mqq?"])(
  "finds the reference in %j",
  (text) => {
    expect(possibleReferences(text)).toContain("LBL-K7MQQ");
  },
);

test("back-off doubles to five minutes, and ends by the kind of failure", () => {
  expect([1, 2, 3, 10, 299, 300].map((n) => secondsUntilRetry("email", "retry", n))).toEqual([
    1,
    2,
    4,
    300,
    300,
    null,
  ]);
  expect([1, 2, 3].map((n) => secondsUntilRetry("whatsapp", "unsure", n))).toEqual([
    120,
    240,
    null,
  ]);
  expect(secondsUntilRetry("email", "unsure", 1)).toBeNull();
  expect(secondsUntilRetry("whatsapp", "stop", 1)).toBeNull();
});

test.each([
  ["https://shop.example.co.za", "shop.example.co.za"],
  ["http://192.0.2.7:8000", "[192.0.2.7]"],
  ["http://[2001:db8::7]", "[IPv6:2001:db8::7]"],
])("a shop at %s greets a mail server as %s", (url, name) => {
  expect(greetingName(url)).toBe(name);
});
