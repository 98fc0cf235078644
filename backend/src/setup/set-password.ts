import type { ExecArgs } from "@medusajs/framework/types";
import { MedusaError, Modules } from "@medusajs/framework/utils";
import { environment } from "../runtime/environment";

/** Run through `medusa exec` by `lbl-shop reset-password`, which names the login in OWNER_*. */
export default async function setPassword({ container }: ExecArgs): Promise<void> {
  const { OWNER_EMAIL: entity_id, OWNER_PASSWORD: password } = environment();
  const auth = container.resolve(Modules.AUTH);
  const { authIdentity, error } = await auth.updateProvider("emailpass", { entity_id, password });
  if (!authIdentity)
    throw new MedusaError(MedusaError.Types.UNEXPECTED_STATE, error ?? "No reason given");
  // It is the way back in for an owner who has lost both the phone and the recovery codes.
  for (const { id } of await auth.listAuthMfa({ auth_identity_id: authIdentity.id }))
    await auth.disableAuthMfa({ id });
}
