import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withLock } from "../../launcher/bootstrap/lock.mjs";
import { BUILD_DIR } from "../../launcher/bootstrap/paths.mjs";
import { platformFiles, schemaFiles } from "../../launcher/src/database/migrate.ts";
import { fingerprint, sourceFiles } from "../../launcher/src/fingerprint.ts";
import { freePort } from "../../launcher/src/ports.ts";
import { launch, scratchFolder } from "./launch.ts";

/** `migrated` has tables and nothing else; `seeded` is a demo shop after its first start. */
export type Template = "migrated" | "seeded";

const HOME = join(BUILD_DIR, "test-templates");

interface Recipe {
  /** A change here means starting over. */
  seed: string;
  platform: string;
  /** One fingerprint a file, so that an added migration can be told from an edited one. */
  schema: string[];
}

function recipeOf(template: Template): Recipe {
  const seedFiles = template === "seeded" ? sourceFiles("backend/src/setup", "demo") : [];
  return {
    seed: fingerprint(seedFiles),
    platform: fingerprint(platformFiles()),
    schema: schemaFiles().map((file) => fingerprint([file])),
  };
}

/** Brings a cached data folder up to date, by the cheapest way, and copies it to `target`. */
export async function copyTemplate(template: Template, target: string): Promise<void> {
  await prepareTemplate(template);
  await withLock(join(HOME, `${template}.lock`), async () =>
    cpSync(join(HOME, template), target, { recursive: true }),
  );
}

export function prepareTemplate(template: Template): Promise<void> {
  const home = join(HOME, template);
  const recipeFile = `${home}.json`;
  return withLock(`${home}.lock`, async () => {
    const wanted = recipeOf(template);
    const isThere = existsSync(recipeFile) && existsSync(home);
    const made: Recipe | null = isThere ? JSON.parse(readFileSync(recipeFile, "utf8")) : null;
    if (JSON.stringify(made) === JSON.stringify(wanted)) return;

    const folder = scratchFolder();
    const data = join(folder, "data");
    const needsOnlyMigrating =
      made?.seed === wanted.seed && made.schema.every((file) => wanted.schema.includes(file));
    console.log(`${needsOnlyMigrating ? "Migrating" : "Making"} the ${template} test database…`);
    if (needsOnlyMigrating) cpSync(home, data, { recursive: true });
    await (needsOnlyMigrating || template === "migrated" ? migrate(folder) : seed(folder));

    rmSync(recipeFile, { force: true });
    rmSync(home, { recursive: true, force: true });
    renameSync(data, home);
    writeFileSync(recipeFile, JSON.stringify(wanted));
  });
}

async function migrate(folder: string) {
  const { exited, logs } = launch(["migrate"], folder);
  if ((await exited) !== 0) throw new Error(`The test database did not migrate:\n${logs()}`);
}

async function seed(folder: string) {
  await copyTemplate("migrated", join(folder, "data"));
  const shop = launch(["start", "--skip-dashboard"], folder, { PORT: String(await freePort()) });
  await shop.ready();
  shop.child.kill("SIGTERM");
  await shop.exited;
}
