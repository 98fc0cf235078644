import { join } from "node:path";
import { freePort } from "../../launcher/src/ports.ts";
import { launch, scratchFolder, type Env } from "../shop/launch.ts";
import { describeShop } from "../shop/start-shop.ts";

/** Runs `lbl-shop <args>` to its end. */
export async function command(args: string[], env: Env, folder = scratchFolder()) {
  const { exited, logs } = launch(args, folder, env);
  return { code: await exited, output: logs() };
}

/** The output of a command that set-up depends on. */
export async function succeed(args: string[], env: Env) {
  const { code, output } = await command(args, env);
  if (code !== 0) throw new Error(`lbl-shop ${args[0]} failed:\n${output}`);
  return output;
}

export const newDataDir = () => join(scratchFolder(), "data");

/** Starts the shop that a command has left in a data folder. It calls no outside service. */
export async function startOn(dataDir: string, settings: Env) {
  const PORT = String(await freePort());
  const url = `http://127.0.0.1:${PORT}`;
  const outside = { PUDO_URL: url, THINGIVERSE_URL: url, PRINTABLES_URL: url };
  const env = { ...outside, ...settings, PORT, DATA_DIR: dataDir };
  const { child, exited, logs, ready } = launch(
    ["start", "--skip-dashboard"],
    scratchFolder(),
    env,
  );
  await ready();
  return {
    ...describeShop(dataDir, env),
    url,
    env,
    logs,
    async stop() {
      child.kill("SIGTERM");
      await exited;
    },
  };
}
