import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { binaryStl } from "../../../../tests/models/files.ts";
import { cube } from "../../../../tests/models/shapes.ts";
import { Measurer } from "./measurer";

const folder = mkdtempSync(join(tmpdir(), "measurer-"));
afterAll(() => rmSync(folder, { recursive: true }));

function aFile(name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const LIMITS = { queue: 2, timeMs: 25_000, memoryBytes: 1024 ** 3, idleMs: 0 };
const task = (path: string) => ({ path, sizing: { scale: 1, unit: "mm" } });

/** Does what the task's path says, once it has named the kind. */
const ACTOR = aFile(
  "actor.cjs",
  `process.on("message", ({ path }) => process.send({ kind: "stl" }, () => {
     while (path === "hang");
     if (path === "die") process.kill(process.pid, "SIGKILL");
     process.send({ measurement: { pid: process.pid } });
   }));`,
);

test.each(["hang", "die"])(
  "a file that makes it %s goes unmeasured, and the next is measured",
  async (how) => {
    const measurer = new Measurer(ACTOR, { ...LIMITS, timeMs: 2000 });
    const [bad, next] = await Promise.all(
      [how, "fine"].map((path) => measurer.measure(task(path))),
    );
    expect(bad).toEqual({ kind: "stl", measurement: null });
    expect(next.measurement).not.toBeNull();
  },
);

test("a full queue refuses at once, and an idle process ends", async () => {
  const measurer = new Measurer(ACTOR, LIMITS);
  const [first, second, third] = [1, 2, 3].map(() => measurer.measure(task("fine")));
  await expect(third).rejects.toMatchObject({ code: "busy", retryAfterSeconds: 10 });
  const { pid } = (await first).measurement;
  expect((await second).measurement.pid).toBe(pid);
  await expect.poll(() => isAlive(pid), { timeout: 10_000 }).toBe(false);
});

function isAlive(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test("the real process ends itself when it takes more memory than it may", async () => {
  const source = new URL("child.ts", import.meta.url);
  // Run from source, it draws a warning about the backend's module type.
  const child = aFile("child.cjs", `process.removeAllListeners("warning"); import("${source}");`);
  const model = task(aFile("cube.stl", binaryStl(cube(240))));
  const measure = (memoryBytes: number) =>
    new Measurer(child, { ...LIMITS, memoryBytes }).measure(model).catch(() => null);
  const [roomy, cramped] = await Promise.all([measure(1024 ** 3), measure(1024)]);
  expect(roomy.measurement.size_mm).toEqual([240, 240, 240]);
  expect(cramped?.measurement ?? null).toBeNull();
});
