import { readFileSync } from "node:fs";

/** Of these processes together. PSS counts a shared page once between them. Linux only. */
export function megabytes(pids: number[], field: "Rss" | "Pss" = "Pss"): number {
  const kilobytes = pids.map((pid) => {
    try {
      const text = readFileSync(`/proc/${pid}/smaps_rollup`, "utf8");
      return Number(new RegExp(`^${field}: +(\\d+)`, "m").exec(text)?.[1] ?? 0);
    } catch (error: any) {
      // PostgreSQL's connections come and go.
      if (error.code === "ENOENT" || error.code === "ESRCH") return 0;
      throw error;
    }
  });
  return Math.round(kilobytes.reduce((sum, each) => sum + each) / 1024);
}
