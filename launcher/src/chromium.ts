import { chromium } from "@playwright/test";
import { attempt } from "../bootstrap/child.mjs";
import { Refusal, say } from "../bootstrap/report.mjs";
import { findOnPath, isExecutable } from "../bootstrap/tool.mjs";

/** The headless shell is first: it draws no browser window, and so takes far less of the machine. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/** CHROMIUM_PATH, else a browser on PATH, else the one that Playwright has downloaded. */
export function findChromium(): string | undefined {
  const given = process.env.CHROMIUM_PATH;
  if (given && !isExecutable(given)) throw new Refusal(`CHROMIUM_PATH ${given} is not a program.`);
  if (given) return given;
  return [...NAMES.flatMap(findOnPath), chromium.executablePath()].find(isExecutable);
}

export async function installChromiumIfMissing(): Promise<void> {
  if (findChromium()) return;

  say("Chromium was not found. Trying Playwright's download…");
  const download = ["node_modules/.bin/playwright", "install", "chromium", "--no-shell"];
  await attempt(process.execPath, download, { timeout: 300_000 });
  if (findChromium()) return;

  if (findOnPath("apt-get").length > 0) {
    say("That did not work. Installing the system's chromium package…");
    const install = "apt-get update; apt-get install --yes --no-install-recommends chromium";
    const shell = ["-c", `export DEBIAN_FRONTEND=noninteractive; ${install}`];
    const { ok, output } = await (process.getuid?.() === 0
      ? attempt("sh", shell)
      : attempt("sudo", ["--non-interactive", "sh", ...shell]));
    if (findChromium()) return;
    if (!ok) say(`That did not work: ${output.trim().slice(-400)}`);
  }
  throw new Refusal("The browser tests need Chromium. Install it, or set CHROMIUM_PATH to Chrome.");
}
