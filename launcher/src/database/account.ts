import { spawnSync } from "node:child_process";
import { Refusal } from "../../bootstrap/report.mjs";

export interface Account {
  uid: number;
  gid: number;
}

/** PostgreSQL refuses to run as root. Null when the launcher's own user will do. */
export function postgresAccount(): Account | null {
  if (process.getuid?.() !== 0) return null;
  for (const name of ["postgres", "nobody"]) {
    const { stdout } = spawnSync("/usr/bin/id", [name], { encoding: "utf8" });
    const [, uid, gid] = /^uid=(\d+)\S* gid=(\d+)/.exec(stdout) ?? [];
    if (uid && gid) return { uid: Number(uid), gid: Number(gid) };
  }
  throw new Refusal(
    'PostgreSQL will not run as root. Add a user called "postgres", or start as an ordinary user.',
  );
}

export function canEnter(account: Account, folder: string): boolean {
  return spawnSync("/bin/sh", ["-c", 'cd "$0"', folder], { ...account, cwd: "/" }).status === 0;
}
