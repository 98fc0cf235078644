import { get, type IncomingHttpHeaders } from "node:http";
import { buffer } from "node:stream/consumers";
import { benchTool } from "./tools.ts";

export interface Timing {
  /** In milliseconds. */
  median: number;
  p95: number;
  /** Only from a run with many clients. */
  perSecond?: number;
}

export function timingOf(times: number[]): Timing {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1];
  return { median: at(0.5), p95: at(0.95) };
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** One client. The contestants take turns, so that a slow spell of the machine falls on them all. */
export async function inTurn(runs: number, ...works: ((run: number) => Promise<unknown>)[]) {
  const warmUp = Math.ceil(runs / 3);
  const times = works.map((): number[] => []);
  for (let run = 0; run < warmUp + runs; run++) {
    for (const [at, work] of works.entries()) times[at].push(await timed(() => work(run)));
  }
  return times.map((all) => timingOf(all.slice(warmUp)));
}

/** What a browser sends. */
const BROWSER = { "accept-encoding": "br, gzip" };

/** The bytes as they came, which `fetch` would spend its own time unpacking. Anything but 200 fails. */
export function download(url: string, headers: Record<string, string> = {}) {
  return new Promise<{ headers: IncomingHttpHeaders; body: Buffer }>((resolve, reject) => {
    get(url, { headers: { ...BROWSER, ...headers } }, async (answer) => {
      const body = await buffer(answer);
      if (answer.statusCode === 200) resolve({ headers: answer.headers, body });
      else reject(new Error(`${url} answered ${answer.statusCode}.`));
    }).on("error", reject);
  });
}

export interface Target {
  url: string;
  headers?: Record<string, string>;
  /** Gives every request an address of its own, so that no cache can answer it. */
  uncached?: boolean;
}

const CLIENTS = 16;
const ROUNDS = 2;
const ROUND_SECONDS = 3;

async function loadOnce({ url, headers, uncached }: Target, duration: number) {
  const { default: autocannon } = await import(await benchTool("autocannon"));
  const times: number[] = [];
  const running = autocannon({
    url: uncached ? `${url}${url.includes("?") ? "&" : "?"}n=[<id>]` : url,
    idReplacement: uncached,
    headers: { ...BROWSER, ...headers },
    connections: CLIENTS,
    duration,
  });
  running.on("response", (...answer: number[]) => times.push(answer[3]));
  const result = await running;
  if (result.errors + result.non2xx > 0) throw new Error(`${url} failed under load.`);
  // Requests that were cut off are still being worked on. This one waits behind them.
  await download(url, headers);
  return { times, seconds: result.duration };
}

/** Sixteen clients, on each target in turn, after a round of warming up. */
export async function underLoad(...targets: Target[]): Promise<Timing[]> {
  const rounds = targets.map(() => ({ times: [] as number[], seconds: 0 }));
  for (const target of targets) await loadOnce(target, 1);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, target] of targets.entries()) {
      const { times, seconds } = await loadOnce(target, ROUND_SECONDS);
      rounds[at] = { times: rounds[at].times.concat(times), seconds: rounds[at].seconds + seconds };
    }
  }
  return rounds.map(({ times, seconds }) => ({
    ...timingOf(times),
    perSecond: times.length / seconds,
  }));
}
