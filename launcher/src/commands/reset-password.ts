import { join } from "node:path";
import { run } from "../../bootstrap/child.mjs";
import { MEDUSA_DIR, ROOT } from "../../bootstrap/paths.mjs";
import { Refusal, say } from "../../bootstrap/report.mjs";
import { build } from "../build/parts.ts";
import { type DataFolder, dataFolder, secretsOf, withDataFolder } from "../data-folder.ts";
import { withConnection } from "../database/connection.ts";
import { withDatabase } from "../database/database.ts";
import { medusaEnvironment } from "../medusa-environment.ts";
import { makePassword } from "../owner.ts";
import { readSettings, type Settings } from "../settings.ts";

const SCRIPT = join(ROOT, "backend/.medusa/server/src/login/set-password.js");

async function chooseUser(databaseUrl: string, asked?: string): Promise<string> {
  const { rows } = await withConnection(databaseUrl, (database) =>
    database.query<{ email: string }>(
      'select email from "user" where deleted_at is null order by created_at',
    ),
  );
  const emails = rows.map(({ email }) => email);
  const [match, another] = emails.filter(
    (email) => !asked || email.toLowerCase() === asked.toLowerCase(),
  );
  if (match && !another) return match;
  throw new Refusal(`Name one of this shop's logins: ${emails.join(", ") || "it has none yet"}.`);
}

async function reset(
  settings: Settings,
  folder: DataFolder,
  databaseUrl: string,
  asked?: string,
): Promise<void> {
  const email = await chooseUser(databaseUrl, asked);
  // Made here, as one given on the command line would stay in the shell's history.
  const password = makePassword();
  const variables = { ...settings.variables, OWNER_EMAIL: email, OWNER_PASSWORD: password };
  say("Setting a new password…");
  await run(
    "Setting the password",
    process.execPath,
    [join(ROOT, "node_modules/@medusajs/cli/cli.js"), "exec", SCRIPT],
    {
      cwd: MEDUSA_DIR,
      env: medusaEnvironment(variables, databaseUrl, secretsOf(folder, settings)),
    },
  );
  if (folder.firstLogin.read()?.email === email) folder.firstLogin.write({ email, shown: true });
  say(`  E-mail:     ${email}`);
  say(`  Password:   ${password}`);
}

/** The running shop's database, if it answers: a shop that was killed leaves its record behind. */
async function runningDatabase(folder: DataFolder): Promise<string | undefined> {
  const url = folder.running.read()?.databaseUrl;
  return url && withConnection(url, async () => url).catch(() => undefined);
}

/** Gives a dashboard user a new password, whether or not the shop is running. */
export async function resetPassword(email?: string): Promise<void> {
  const settings = readSettings();
  const folder = dataFolder(settings.DATA_DIR);
  if (!folder.secrets.read()) throw new Refusal(`There is no shop in ${settings.DATA_DIR}.`);
  const running = await runningDatabase(folder);
  if (running) return reset(settings, folder, running, email);

  await withDataFolder(settings, () =>
    withDatabase(settings, folder, async (databaseUrl) => {
      await build(["domain", "demo", "backend"]);
      await reset(settings, folder, databaseUrl, email);
    }),
  );
}
