import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { decrypt } from "./encryption.ts";
import { chooseCopy } from "./off-site.ts";

const aCopy = (folder: string, name: string, mode = "live") => ({
  key: `backups/${folder}/${name}`,
  folder: `backups/${folder}/`,
  mode,
  bytes: 1,
  time: 0,
});
const [monday, tuesday] = [aCopy("shop", "monday.age"), aCopy("shop", "tuesday.age")];
const other = aCopy("other", "tuesday.age");

test("the newest copy is chosen, unless one is named", () => {
  expect(chooseCopy([monday, tuesday], undefined)).toBe(tuesday);
  expect(chooseCopy([monday, tuesday, other], "monday.age")).toBe(monday);
  expect(chooseCopy([monday, tuesday, other], other.key)).toBe(other);
});

test.each([
  [[], undefined, "has no copies"],
  [[monday], "day.age", "no copy named day.age"],
  [[tuesday, other], "tuesday.age", "copies of 2 shops"],
  [[monday, aCopy("shop", "tuesday.age", "demo")], undefined, "copies of 2 shops"],
])("no copy is guessed at: %#", (copies, name, words) => {
  expect(() => chooseCopy(copies, name)).toThrow(words);
});

test("a line that breaks is told from a file that is no copy", async () => {
  const folder = mkdtempSync(join(tmpdir(), "lbl-shop-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const open = (source: Readable) =>
    decrypt(source, join(folder, "out"), { title: "a.age", passphrase: "any" });
  const broken = new Readable({ read: () => broken.destroy(new Error("reset")) });

  await expect(open(broken)).rejects.toThrow("a.age could not be read to its end: reset");
  await expect(open(Readable.from([Buffer.from("<html>\n")]))).rejects.toThrow("a.age is damaged");
});
