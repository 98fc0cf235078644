import { logger } from "@medusajs/framework/logger";
import { onChange, type Topic } from "./announcements";
import { asError, currentRequest } from "./logging";

export interface WorkerPlan {
  name: string;
  /** Starts a round at once. The timer then only has to cover retries and missed announcements. */
  wakeOn: Topic;
  everyMs: number;
  /** A long round should end early once `stopping` is aborted. */
  work: (stopping: AbortSignal) => Promise<void>;
}

/**
 * Works through a queue that lives in a table, one round at a time. This is for what must happen
 * within seconds; anything that can wait a minute is a Medusa job. Gives back the function that
 * stops it after the round in progress.
 */
export function startWorker({ name, wakeOn, everyMs, work }: WorkerPlan): () => Promise<void> {
  let rounds = Promise.resolve();
  let queued = false;
  const stop = new AbortController();

  async function round(): Promise<void> {
    queued = false;
    try {
      await work(stop.signal);
    } catch (error) {
      logger.error(`The ${name} worker failed and will try again`, asError(error));
    }
  }

  function wake(): void {
    if (queued) return;
    queued = true;
    // A round serves the whole queue, so it is not logged under the request that woke it.
    rounds = rounds.then(() => currentRequest.run(undefined, round));
  }

  const timer = setInterval(wake, everyMs);
  const stopListening = onChange(wakeOn, wake);
  wake();
  return () => {
    stop.abort();
    clearInterval(timer);
    stopListening();
    return rounds;
  };
}
