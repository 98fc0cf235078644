import type { ExecArgs } from "@medusajs/framework/types";
import { MedusaError, Modules } from "@medusajs/framework/utils";
import { environment } from "../runtime/environment";

/** Run through `medusa exec` by `lbl-shop reset-password`, which names the login in OWNER_*. */
export default async function setPassword({ container }: ExecArgs): Promise<void> {
  const { OWNER_EMAIL: entity_id, OWNER_PASSWORD: password } = environment();
  const { success, error } = await container
    .resolve(Modules.AUTH)
    .updateProvider("emailpass", { entity_id, password });
  if (!success)
    throw new MedusaError(MedusaError.Types.UNEXPECTED_STATE, error ?? "No reason given");
}
