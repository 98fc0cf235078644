import { setTimeout } from "node:timers/promises";
import { type Api, ok } from "../builders/index.ts";
import { reportFigure } from "./report.ts";
import { timed } from "./timing.ts";

/** Times a request, and the longest that the backend meanwhile keeps another waiting. Any other status fails. */
export async function reportBeside<Answer extends { status: number; text?: unknown }>(
  api: Api,
  name: string,
  work: () => Promise<Answer>,
  status = 200,
): Promise<Answer> {
  const state = { isDone: false, waits: [0] };
  async function keepAsking() {
    while (!state.isDone) {
      state.waits.push(await timed(() => ok(api.store.get("/store/policies"))));
      await setTimeout(20);
    }
  }
  const start = performance.now();
  const working = work()
    .then((answer) => ({ answer, time: performance.now() - start }))
    .finally(() => (state.isDone = true));
  const [{ answer, time }] = await Promise.all([working, keepAsking()]);
  reportFigure(name, time, ` ms, status ${answer.status}`);
  reportFigure("  Another's longest wait", Math.max(...state.waits), " ms", { most: 1000 });
  if (answer.status === status) return answer;
  throw new Error(`"${name}" should get ${status}: ${String(answer.text).slice(0, 300)}`);
}
