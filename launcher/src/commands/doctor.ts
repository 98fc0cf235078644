import { messageOf, say } from "../../bootstrap/report.mjs";
import { stopping } from "../../bootstrap/stop.mjs";
import { checkAddress } from "../doctor/check-address.ts";
import { checkBackups } from "../doctor/check-backups.ts";
import { checkDatabase, type Facts } from "../doctor/check-database.ts";
import { checkStorage } from "../doctor/check-disks.ts";
import { checkMail, checkRedis } from "../doctor/check-services.ts";
import { checkSettings } from "../doctor/check-settings.ts";
import { problem, type Finding } from "../doctor/finding.ts";
import { readSettings } from "../settings.ts";

const count = (number: number, noun: string): string =>
  `${number || "no"} ${noun}${number === 1 ? "" : "s"}`;

/** Makes every check even after one has failed, so that one run shows all there is to fix. */
export async function doctor(): Promise<void> {
  const settings = readSettings();
  const facts: Facts = {};
  const checks: Record<string, () => Finding[] | Promise<Finding[]>> = {
    Settings: () => checkSettings(settings),
    Database: () => checkDatabase(settings, facts),
    Storage: () => checkStorage(settings),
    Redis: () => checkRedis(settings),
    "E-mail": () => checkMail(settings),
    Address: () => checkAddress(settings, facts.publishableKeys),
    Backups: () => checkBackups(settings, facts.backups),
  };

  const totals = { ok: 0, warning: 0, problem: 0 };
  for (const [subject, check] of Object.entries(checks)) {
    const findings = await Promise.resolve()
      .then(check)
      .catch((error: unknown) => [problem(messageOf(error))]);
    stopping.throwIfAborted();
    for (const { level, text } of findings) {
      totals[level]++;
      say(`${level.padEnd(9)}${subject.padEnd(10)}${text}`);
    }
  }
  say(`\nFound ${count(totals.problem, "problem")} and ${count(totals.warning, "warning")}.`);
  if (totals.problem > 0) process.exitCode = 1;
}
