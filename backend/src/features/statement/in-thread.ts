import { join } from "node:path";
import { ShopError } from "@lbl/domain/values/shop-error";
import { Mutex } from "async-mutex";
import { Piscina } from "piscina";
import type { Outcome, Tasks } from "./thread";

const MOST_SECONDS = 30;
const MOST_MEGABYTES = 512;

/** It starts on first use and ends when idle, so that a shop without statements holds none of this. */
const thread = new Piscina<[keyof Tasks, unknown[]], Outcome>({
  filename: join(__dirname, "thread.js"),
  name: "run",
  minThreads: 0,
  maxThreads: 1,
  idleTimeout: 60_000,
  resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES },
});

/** So that waiting for another statement does not count against this one's time. */
const turns = new Mutex();

function tooMuch(error: unknown): never {
  const isPastLimit =
    error instanceof Error &&
    (error.name === "AbortError" || ("code" in error && error.code === "ERR_WORKER_OUT_OF_MEMORY"));
  if (!isPastLimit) throw error;
  const message = "This statement is too much work to read and match. Export a shorter period.";
  throw new ShopError("too_large", message, { cause: error });
}

/** Reading and matching a long statement take seconds, in which shoppers must still be served. */
export async function inThread<Task extends keyof Tasks>(
  task: Task,
  ...args: Parameters<Tasks[Task]>
): Promise<Awaited<ReturnType<Tasks[Task]>>> {
  const outcome = await turns.runExclusive(() =>
    thread.run([task, args], { signal: AbortSignal.timeout(MOST_SECONDS * 1000) }).catch(tooMuch),
  );
  if ("refusal" in outcome) {
    const { code, message, issues } = outcome.refusal;
    throw new ShopError(code, message, { issues });
  }
  // Safe: it is what that task returned.
  return outcome.result as Awaited<ReturnType<Tasks[Task]>>;
}
