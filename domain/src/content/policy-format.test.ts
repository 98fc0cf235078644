import { expect, test } from "vitest";
import { parsePolicy } from "./policy-format.ts";

test("reads headings, paragraphs and lists as an owner types or pastes them", () => {
  const text =
    "  #Returns\r\nFirst line\r\nsecond line\r\n\r\n<b>Next</b>\n• one\n\n* two\n1) pack\n2. send\n## More\n3.5 mm is fine";
  expect(parsePolicy(text)).toEqual([
    { kind: "heading", text: "Returns" },
    { kind: "paragraph", text: "First line\nsecond line" },
    { kind: "paragraph", text: "<b>Next</b>" },
    { kind: "bullets", items: ["one", "two"] },
    { kind: "steps", items: ["pack", "send"] },
    { kind: "heading", text: "More" },
    { kind: "paragraph", text: "3.5 mm is fine" },
  ]);
});
