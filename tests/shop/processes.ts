import { execFileSync } from "node:child_process";

/** A process and all its descendants. */
export function familyOf(ancestor: number): number[] {
  const table = execFileSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" });
  const pairs = table.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  const family = [ancestor];
  for (const parent of family) {
    family.push(...pairs.filter(([, ppid]) => ppid === parent).map(([pid]) => pid));
  }
  return family;
}
