import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
// The source, not the built package: settings are checked before anything is built.
import { parseEnvironment, type Environment } from "../../domain/src/environment.ts";
import { messageOf, Refusal } from "../bootstrap/report.mjs";
import { parseEnvFile } from "./env-file.ts";

export type Variables = Record<string, string | undefined>;

export interface Settings extends Environment {
  /** The whole environment over `.env`, with the defaults filled in, for the shop's processes. */
  variables: Variables;
}

export function readSettings(): Settings {
  const given = Object.entries(process.env).filter(([, value]) => value?.trim());
  const merged: Variables = { ...readEnvFile(), ...Object.fromEntries(given) };
  const parsed = check(merged);
  // No shell has expanded the tilde of a path in .env.
  const DATA_DIR = resolve(parsed.DATA_DIR.replace(/^~(?=\/|$)/, homedir()));
  const { PORT, HOST, PUBLIC_URL, SHOP_MODE } = parsed;
  return {
    ...parsed,
    DATA_DIR,
    variables: { ...merged, PORT: String(PORT), HOST, PUBLIC_URL, SHOP_MODE, DATA_DIR },
  };
}

function readEnvFile(): Variables {
  if (!statSync(".env", { throwIfNoEntry: false })?.isFile()) return {};
  try {
    return parseEnvFile(readFileSync(".env"));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`.env cannot be read: ${messageOf(error)}.`, { cause: error });
  }
}

function check(variables: Variables): Environment {
  try {
    return parseEnvironment(variables);
  } catch (error) {
    throw new Refusal(messageOf(error), { cause: error });
  }
}
