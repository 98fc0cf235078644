import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
// The source, not the built package: settings are checked before anything is built.
import { parseEnvironment, type Environment } from "../../domain/src/platform/environment.ts";
import { messageOf, Refusal } from "../bootstrap/report.mjs";
import { parseEnvFile } from "./env-file.ts";

export type Variables = Record<string, string | undefined>;

export interface Settings extends Environment {
  BACKUP_DIR: string;
  /** The whole environment over `.env`, with the defaults filled in, for the shop's processes. */
  variables: Variables;
}

export function readSettings(): Settings {
  const given = Object.entries(process.env).filter(([, value]) => value?.trim());
  return settingsFrom({ ...readEnvFile(), ...Object.fromEntries(given) });
}

export function settingsFrom(merged: Variables): Settings {
  const parsed = check(merged);
  const DATA_DIR = fullPath(parsed.DATA_DIR);
  const { PORT, HOST, PUBLIC_URL, SHOP_MODE } = parsed;
  return {
    ...parsed,
    DATA_DIR,
    DATABASE_URL: parsed.DATABASE_URL && withCertificates(parsed.DATABASE_URL),
    BACKUP_DIR: fullPath(parsed.BACKUP_DIR ?? join(DATA_DIR, "backups")),
    variables: { ...merged, PORT: String(PORT), HOST, PUBLIC_URL, SHOP_MODE, DATA_DIR },
  };
}

/** No shell has expanded the tilde of a path in .env. */
function fullPath(path: string): string {
  return resolve(path.replace(/^~(?=\/|$)/, homedir()));
}

/** Names a database's certificate files in full, since Medusa runs in another folder. */
function withCertificates(databaseUrl: string): string {
  const url = new URL(databaseUrl);
  const query = url.searchParams;
  // PostgreSQL's word for the public authorities, which `pg` would take for a file's name.
  if (query.get("sslrootcert") === "system") {
    query.delete("sslrootcert");
    query.set("sslmode", "verify-full");
  }
  for (const name of ["sslrootcert", "sslcert", "sslkey"]) {
    const file = query.get(name);
    if (file) query.set(name, fullPath(file));
  }
  return url.href;
}

export function readEnvFile(): Variables {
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
