import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../bootstrap/paths.mjs";

const pages = globSync(["*.md", "docs/**/*.md"], { cwd: ROOT });
const read = (page: string) => readFileSync(join(ROOT, page), "utf8");
const found = (page: string, pattern: RegExp) =>
  [...read(page).matchAll(pattern)].map(([, one]) => one);
const anchorsOf = (page: string) =>
  found(page, /^#+ (.+)$/gm).map((title) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(pages)("every link and source file in %s is there", (page) => {
  const deadLinks = found(page, /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  const sources = found(page, /`((?:domain|backend|storefront|launcher|tests|demo)\/[^`*<\s]+)`/g);

  expect([...deadLinks, ...sources.filter((path) => !existsSync(join(ROOT, path)))]).toEqual([]);
});
