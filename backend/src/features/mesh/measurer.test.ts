import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { binaryStl } from "../../../../tests/models/files.ts";
import { childScript } from "../../../../tests/models/measuring-process.ts";
import { errorOf, samplePath, STEP_SAMPLES } from "../../../../tests/models/samples.ts";
import { cube } from "../../../../tests/models/shapes.ts";
import { Measurer } from "./measurer";

const folder = mkdtempSync(join(tmpdir(), "measurer-"));
afterAll(() => rmSync(folder, { recursive: true }));

function aFile(name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const LIMITS = { queue: 2, timeMs: 25_000, memoryBytes: 1024 ** 3, idleMs: 0 };
const task = (path: string) => ({ path });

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
  const child = childScript(folder);
  const model = task(aFile("cube.stl", binaryStl(cube(240))));
  const measure = (memoryBytes: number) =>
    new Measurer(child, { ...LIMITS, memoryBytes }).measure(model).catch(() => null);
  const [roomy, cramped] = await Promise.all([measure(1024 ** 3), measure(1024)]);
  expect(roomy.measurement.size_mm).toEqual([240, 240, 240]);
  expect(cramped?.measurement ?? null).toBeNull();
});

test.skipIf(STEP_SAMPLES.length === 0)(
  "real STEP files are within 0.1 mm and 1% of their volume (needs the sample models)",
  async () => {
    const measurer = new Measurer(childScript(folder), { ...LIMITS, idleMs: 200 });
    for (const { file, bbox_mm, volume_mm3 } of STEP_SAMPLES) {
      const { measurement } = await measurer.measure(task(samplePath(file)));
      const misses = measurement.size_mm.map((side, axis) => Math.abs(side - bbox_mm[axis]));
      expect(Math.max(...misses), file).toBeLessThanOrEqual(0.1);
      expect(errorOf(measurement.volume_mm3, volume_mm3), file).toBeLessThanOrEqual(0.01);
      expect(measurement.doubts, file).not.toContain("incomplete_step");
    }
  },
  60_000,
);
