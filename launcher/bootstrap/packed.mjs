// npm puts the shop under node_modules, where it cannot run: Node strips no types there, the
// workspaces are not linked, and the folder may not be writable. So it runs from a copy.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import { withLock } from "./lock.mjs";
import { ROOT } from "./paths.mjs";
import { Refusal, say } from "./report.mjs";

/** npm never packs package-lock.json, so the `prepare` script copies it to this name. */
const PACKED_LOCK = "packed-lock.json";

/** @returns {boolean} */
export function isInstalledPackage() {
  return ROOT.split(sep).includes("node_modules");
}

/** @param {string | Buffer} content */
const digest = (content) => createHash("sha256").update(content).digest("hex");

/** @returns {Map<string, Buffer>} By the path that each has in a clone. */
function readPackage() {
  if (!fs.existsSync(join(ROOT, PACKED_LOCK))) {
    throw new Refusal(
      "This package has no lock file. Pack or install it without --ignore-scripts.",
    );
  }
  return new Map(
    fs
      .readdirSync(ROOT, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(ROOT, join(entry.parentPath, entry.name)))
      .sort()
      .map((path) => [
        path === PACKED_LOCK ? "package-lock.json" : path,
        fs.readFileSync(join(ROOT, path)),
      ]),
  );
}

/**
 * Brings this installation's copy up to date. An update keeps its packages and builds, so that
 * only what has changed is made again.
 *
 * @returns {Promise<string>} The copy's root.
 */
export async function copyToCache() {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  const home = join(cache, "lbl-shop", digest(ROOT).slice(0, 12));
  const files = readPackage();
  const listFile = join(home, ".build/copied-files");
  const list = [...files].map(([path, content]) => `${digest(content)} ${path}`);

  await withLock(join(home, ".build/locks/copy"), async () => {
    const copied = fs.existsSync(listFile) ? fs.readFileSync(listFile, "utf8").split("\n") : [];
    if (copied.join() === list.join()) return;
    say(`Copying the shop's code to ${home}, where it is built…`);
    for (const path of copied.map((line) => line.slice(line.indexOf(" ") + 1))) {
      if (path && !files.has(path)) fs.rmSync(join(home, path), { force: true });
    }
    for (const [path, content] of files) {
      fs.mkdirSync(dirname(join(home, path)), { recursive: true });
      fs.writeFileSync(join(home, path), content);
    }
    fs.writeFileSync(listFile, list.join("\n"));
  });
  return home;
}
