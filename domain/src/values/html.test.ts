import { expect, test } from "vitest";
import { escaped } from "./html.ts";

test("text cannot open a tag or close an attribute, and keeps its line breaks", () => {
  expect(escaped(`Zoë's "<b>" &amp;\nco`)).toBe("Zoë's &quot;&lt;b&gt;&quot; &amp;amp;<br>co");
});
