import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../bootstrap/paths.mjs";
import { backendVariables, frontDoorVariables } from "./servers.ts";

test("the process that faces the internet is given none of the documented secrets", () => {
  const manual = readFileSync(join(ROOT, "docs/running/configuration.md"), "utf8");
  const secrets =
    manual.match(/\b[A-Z\d_]+_(?:SECRET|PASSWORD|PASSPHRASE|TOKEN|KEY|KEY_ID)\b/g) ?? [];
  const variables = Object.fromEntries([...secrets, "PUBLIC_URL"].map((name) => [name, "set"]));

  expect(secrets).toContain("BACKUP_PASSPHRASE");
  expect(frontDoorVariables(variables)).toEqual({ PUBLIC_URL: "set" });
});

test("the backend is given none of the backups' secrets", () => {
  const own = { S3_SECRET_ACCESS_KEY: "set" };
  const variables = { ...own, BACKUP_PASSPHRASE: "set", BACKUP_S3_SECRET_ACCESS_KEY: "set" };

  expect(backendVariables(variables)).toEqual(own);
});
