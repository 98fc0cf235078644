import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { BUILD_DIR, ROOT } from "../../launcher/bootstrap/paths.mjs";
import { freePort } from "../../launcher/src/ports.ts";
import { aProduct, connect, placeOrder, singles, TO_DOOR } from "../builders/index.ts";
import { launch, LAUNCHER, scratchFolder } from "../shop/launch.ts";
import { describeShop } from "../shop/start-shop.ts";
import { heading, reportRatio, reportTiming } from "./report.ts";
import { timed, type Timing, timingOf } from "./timing.ts";

const RELEASE = "d7efe17";
const SHOPPERS = 16;
const ROUNDS = 3;
const ROUND_MS = 6000;

/** From this repository's history. Its first start installs and builds it, and later runs reuse that. */
function releasedTree(): string {
  const tree = join(BUILD_DIR, "releases", RELEASE);
  if (!existsSync(tree)) execFileSync("git", ["clone", "--quiet", "--no-checkout", ROOT, tree]);
  execFileSync("git", ["checkout", "--quiet", RELEASE], { cwd: tree });
  return tree;
}

/** A new demo of that tree, with a product that never runs out. */
async function contestant(tree: string, stops: (() => Promise<unknown>)[]) {
  const folder = scratchFolder();
  const env = { PORT: `${await freePort()}`, DATA_DIR: join(folder, "data"), RATE_LIMITS: "off" };
  const launcher = join(tree, relative(ROOT, LAUNCHER));
  const { child, exited, ready, logs } = launch(
    ["start", "--skip-dashboard"],
    folder,
    env,
    launcher,
  );
  stops.push(() => (child.kill(), exited));
  await ready();
  const api = await connect({ ...describeShop(env.DATA_DIR, env), logs });
  const items = [singles(await aProduct(api, { stock: 1_000_000 }))];
  return () => placeOrder(api, { items, delivery: TO_DOOR });
}

async function round(order: () => Promise<unknown>) {
  const times: number[] = [];
  const end = performance.now() + ROUND_MS;
  const shopper = async () => {
    while (performance.now() < end) times.push(await timed(order));
  };
  const ms = await timed(() => Promise.all(Array.from({ length: SHOPPERS }, shopper)));
  return { times, ms };
}

function overall(rounds: { times: number[]; ms: number }[]): Timing {
  const times = rounds.flatMap((one) => one.times);
  const ms = rounds.reduce((sum, one) => sum + one.ms, 0);
  return { ...timingOf(times), perSecond: (1000 * times.length) / ms };
}

export async function benchOrderRate(): Promise<void> {
  heading(`Basket to placed order, ${SHOPPERS} shoppers, against release ${RELEASE}`);
  const stops: (() => Promise<unknown>)[] = [];
  try {
    const orders = [await contestant(ROOT, stops), await contestant(releasedTree(), stops)];
    const rounds = orders.map((): Awaited<ReturnType<typeof round>>[] => []);
    // The first round warms up.
    for (let done = 0; done <= ROUNDS; done++) {
      for (const [at, order] of orders.entries()) rounds[at].push(await round(order));
    }
    const [ours, released] = rounds.map((all) => overall(all.slice(1)));
    reportTiming("This tree", ours);
    reportTiming(RELEASE, released);
    reportRatio("Ratio", ours, released, { least: 2 });
  } finally {
    for (const stop of stops) await stop();
  }
}
