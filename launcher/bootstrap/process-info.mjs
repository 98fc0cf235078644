import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/**
 * Describes a living process. Ids are reused, above all after a reboot or in a container, so an id
 * from a file means nothing until its `birth` or `command` is seen to match.
 *
 * @param {number} pid
 * @returns {{ birth: string, command: string } | null}
 */
export function describeProcess(pid) {
  try {
    const { state, birth, command } = process.platform === "linux" ? fromProc(pid) : fromPs(pid);
    return state.startsWith("Z") ? null : { birth, command };
  } catch {
    return null;
  }
}

/** @param {number} pid */
function fromProc(pid) {
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  // The fields after the name in brackets: the state is the first, the start time the twentieth.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const command = readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ");
  return { state: fields[0] ?? "", birth: fields[19] ?? "", command };
}

/** @param {number} pid */
function fromPs(pid) {
  const line = execFileSync("/bin/ps", ["-ww", "-o", "stat=,lstart=,command=", "-p", `${pid}`], {
    encoding: "utf8",
    env: { LC_ALL: "C", TZ: "UTC" },
  });
  const [state = "", ...words] = line.trim().split(/\s+/);
  return { state, birth: words.slice(0, 5).join(""), command: words.slice(5).join(" ") };
}
