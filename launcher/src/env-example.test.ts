import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseEnvironment, SETTING_NAMES } from "../../domain/src/platform/environment.ts";
import { ROOT } from "../bootstrap/paths.mjs";
import { parseEnvFile } from "./env-file.ts";

const example = readFileSync(join(ROOT, ".env.example"), "utf8");
const uncommented = parseEnvFile(Buffer.from(example.replace(/^# (?=[A-Z\d_]+=)/gm, "")));

test(".env.example names every setting, and besides them only Docker's password", () => {
  expect(Object.keys(uncommented).sort()).toEqual([...SETTING_NAMES, "POSTGRES_PASSWORD"].sort());
});

test("it is accepted as it is, and with every example switched on", () => {
  for (const settings of [parseEnvFile(Buffer.from(example)), uncommented]) {
    expect(parseEnvironment(settings).SHOP_MODE).toBe("live");
  }
});

test("the manual lists every setting", () => {
  const manual = readFileSync(join(ROOT, "docs/running/configuration.md"), "utf8");

  expect(SETTING_NAMES.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
