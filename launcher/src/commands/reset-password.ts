import { Refusal, say } from "../../bootstrap/report.mjs";
import { build } from "../build/parts.ts";
import { withConnection } from "../database/connection.ts";
import { requireShop, withShop, type OpenShop } from "../database/shop-database.ts";
import { backendScript, runMedusa } from "../medusa-command.ts";
import { makePassword } from "../owner.ts";
import { readSettings } from "../settings.ts";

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

async function reset(shop: OpenShop, asked?: string): Promise<void> {
  const email = await chooseUser(shop.databaseUrl, asked);
  // Made here, as one given on the command line would stay in the shell's history.
  const password = makePassword();
  say("Setting a new password…");
  await runMedusa("Setting the password", shop, backendScript("setup/set-password"), {
    OWNER_EMAIL: email,
    OWNER_PASSWORD: password,
  });
  const { firstLogin } = shop.folder;
  if (firstLogin.read()?.email === email) firstLogin.write({ email, shown: true });
  say(`  E-mail:     ${email}`);
  say(`  Password:   ${password}`);
  say("If it had a second step, that is now off.");
}

/** Gives a dashboard user a new password, whether or not the shop is running. */
export async function resetPassword(email?: string): Promise<void> {
  const settings = readSettings();
  requireShop(settings);
  await withShop(
    settings,
    (shop) => reset(shop, email),
    () => build(["domain", "demo", "backend"]),
  );
}
