import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { spawnTied } from "../bootstrap/child.mjs";
import { describeProcess } from "../bootstrap/process-info.mjs";
import { Service } from "./service.ts";

const SERVES = "echo ready; exec sleep 60";

/** Runs the next of the scripts at each launch. */
function aService(...scripts: string[]) {
  const service = new Service({
    title: "The part",
    stopSignal: "SIGTERM",
    launch: () => spawnTied("/bin/sh", ["-c", scripts.shift()!], {}),
    ready: (child) => new Promise((resolve) => child.stdout!.once("data", resolve)),
  });
  onTestFinished(() => service.stop());
  return service;
}

afterEach(() => vi.restoreAllMocks());

test("a program that cannot start is reported, not retried", async () => {
  await expect(aService("exit 3", SERVES).start()).rejects.toThrow(
    "The part could not start (exit code 3)",
  );
});

test("a crashed program is restarted after a growing delay, until it is stopped", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const service = aService(SERVES, "exit 3", SERVES);
  await service.start();

  process.kill(service.pid, "SIGKILL");

  await expect
    .poll(() => log.mock.calls.flat(), { timeout: 20_000 })
    .toEqual([
      "The part stopped (SIGKILL). Restarting it in 0.5 s…",
      "The part could not start (exit code 3). See the lines above. Restarting it in 1 s…",
      "The part is running again.",
    ]);
  expect(describeProcess(service.pid)).not.toBeNull();
  await service.stop();
  expect(describeProcess(service.pid)).toBeNull();
});
