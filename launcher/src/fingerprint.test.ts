import { mkdirSync, mkdtempSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fingerprint, sourceFiles, withImports } from "./fingerprint.ts";

function aFolder(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), "fingerprint-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

test("a fingerprint follows names and contents, but not dates or tests", () => {
  const folder = aFolder({ "a.ts": "1" });
  const now = () => fingerprint(sourceFiles(folder));
  const first = now();

  utimesSync(join(folder, "a.ts"), 1, 1);
  writeFileSync(join(folder, "a.test.ts"), "");
  expect(now()).toBe(first);

  writeFileSync(join(folder, "a.ts"), "2");
  const edited = now();
  renameSync(join(folder, "a.ts"), join(folder, "b.ts"));
  expect(new Set([first, edited, now()]).size).toBe(3);
});

test("a bundle depends on the code that it imports, and not on types or the rest", () => {
  const folder = aFolder({
    "page.tsx": 'import type { T } from "./types";\nconst part = await import("./part");',
    "part.ts": 'export * from "@lbl/domain/values/rand";',
    "types.ts": "",
  });

  const inputs = withImports([join(folder, "page.tsx")]);

  expect(inputs).toEqual(
    expect.arrayContaining([join(folder, "part.ts"), "domain/src/values/rand.ts"]),
  );
  expect(inputs).not.toContain(join(folder, "types.ts"));
  expect(inputs).not.toContain("domain/src/platform/environment.ts");
});

test("what a build generates in a hidden folder is not one of its inputs", () => {
  const folder = aFolder({ "router.ts": 'import { tree } from "./.generated/tree.ts";' });
  mkdirSync(join(folder, ".generated"));
  writeFileSync(join(folder, ".generated/tree.ts"), "");

  expect(withImports([join(folder, "router.ts")])).toEqual([join(folder, "router.ts")]);
});
