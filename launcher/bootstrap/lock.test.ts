import { cpSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as yieldTurn } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { withLock } from "./lock.mjs";

function aFolder() {
  const folder = mkdtempSync(join(tmpdir(), "lock-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const giveUp = () => {
  throw new Error("held");
};

test("contenders take turns", async () => {
  const folder = aFolder();
  let count = 0;
  async function addOne() {
    const seen = count;
    await yieldTurn();
    count = seen + 1;
  }

  await Promise.all(Array.from({ length: 5 }, () => withLock(folder, addOne)));

  expect(count).toBe(5);
  expect(readdirSync(folder)).toEqual([]);
});

test("a claim from before a reboot blocks nobody, though its process id is in use again", async () => {
  const folder = aFolder();
  writeFileSync(join(folder, `${process.pid}_0_${statSync(folder).ino}_old`), "");

  expect(await withLock(folder, async () => "won", giveUp)).toBe("won");
});

test("a copy of a locked folder is not locked", async () => {
  const [folder, copy] = [aFolder(), aFolder()];

  await withLock(folder, async () => {
    cpSync(folder, copy, { recursive: true });
    await expect(withLock(folder, async () => "won", giveUp)).rejects.toThrow("held");
    expect(await withLock(copy, async () => "won", giveUp)).toBe("won");
  });
});
