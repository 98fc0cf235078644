import { expect, test } from "vitest";
import { ownPictureName } from "./picture-path.ts";

test.each([
  ["https://shop.example/media/vase.webp", "vase.webp"],
  ["/media/vase.webp", "vase.webp"],
  ["https://elsewhere.example/media/vase.webp", null],
  ["https://shop.example.elsewhere.example/media/vase.webp", null],
  ["https://shop.example/media/../shop.json", null],
  ["https://shop.example/media/", null],
  [null, null],
])("the shop's own name for %s is %s", (url, name) => {
  expect(ownPictureName(url, "https://shop.example")).toBe(name);
});
