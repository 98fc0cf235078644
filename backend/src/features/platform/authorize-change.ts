import { PASSWORD_NEEDED, type SettingsChange } from "@lbl/domain/platform/owner-settings";
import { invalidField, refusalAt } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { changesBankAccount, type SaveSettingsInput } from "./plan-settings";
import { readSettings } from "./settings";

const PROVIDER = "emailpass";

/** An API key has no identity, and so no password. */
async function isPasswordOf(
  container: MedusaContainer,
  identityId: string,
  password: string,
): Promise<boolean> {
  if (!identityId) return false;
  const auth = container.resolve(Modules.AUTH);
  const [login] = await auth.listProviderIdentities({
    auth_identity_id: identityId,
    provider: PROVIDER,
  });
  if (!login) return false;
  return (await auth.authenticate(PROVIDER, { body: { email: login.entity_id, password } }))
    .success;
}

/** An unlocked phone must not be enough to send shoppers' money elsewhere. */
export async function authorizeChange(
  container: MedusaContainer,
  { password, ...change }: SettingsChange,
  identityId: string,
): Promise<SaveSettingsInput> {
  if (!changesBankAccount(change, await readSettings(container))) {
    // Left out, so that it cannot undo a change that is being made at this moment.
    const { bank_account, ...others } = change;
    return others;
  }
  if (!password) throw invalidField("password", PASSWORD_NEEDED);
  if (await isPasswordOf(container, identityId, password)) return change;
  throw refusalAt("forbidden", "password", "That is not your password.");
}
