import { randomInt } from "node:crypto";
import { say } from "../bootstrap/report.mjs";
import type { DataFolder } from "./data-folder.ts";
import { withConnection } from "./database/connection.ts";
import type { Settings } from "./settings.ts";

export interface Login {
  email: string;
  password: string;
}

const DEFAULT_EMAIL = "owner@example.com";

/** 79 bits, with no capitals or look-alike characters, as it is often typed on a phone. */
export function makePassword(): string {
  const alphabet = "abcdefghjkmnpqrstuvwxyz23456789";
  const group = (): string =>
    Array.from({ length: 4 }, () => alphabet.charAt(randomInt(alphabet.length))).join("");
  return Array.from({ length: 4 }, group).join("-");
}

/** The login that the backend gives the owner if the shop has no user yet. */
export async function chooseFirstLogin(
  { OWNER_EMAIL, OWNER_PASSWORD }: Settings,
  folder: DataFolder,
  databaseUrl: string,
): Promise<Login> {
  const kept = folder.firstLogin.read();
  const email = OWNER_EMAIL ?? kept?.email ?? DEFAULT_EMAIL;
  const password = OWNER_PASSWORD ?? kept?.password ?? makePassword();
  const users = await withConnection(databaseUrl, (database) =>
    database.query('select 1 from "user" where deleted_at is null limit 1'),
  );
  if (users.rowCount === 0) {
    folder.firstLogin.write({ email, shown: false, ...(OWNER_PASSWORD ? {} : { password }) });
  }
  return { email, password };
}

/** Prints the password once, so that it does not end up in every day's log. */
export function showFirstLogin(folder: DataFolder): void {
  const login = folder.firstLogin.read();
  if (!login) return;
  if (login.shown) {
    if (login.password) say(`  The first login is kept in ${folder.firstLogin.path}`);
    return;
  }
  say(`  E-mail:     ${login.email}`);
  say(`  Password:   ${login.password ?? "as set in OWNER_PASSWORD"}`);
  folder.firstLogin.write({ ...login, shown: true });
}
