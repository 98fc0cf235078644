import type { MedusaContainer } from "@medusajs/framework/types";
import { MedusaError, Modules } from "@medusajs/framework/utils";
import { createUserAccountWorkflow } from "@medusajs/medusa/core-flows";
import { environment } from "../runtime/environment";

/** Makes the first dashboard user. Once there is one, the two settings are ignored. */
export async function setUpOwner(container: MedusaContainer): Promise<void> {
  const { OWNER_EMAIL: email, OWNER_PASSWORD: password } = environment();
  const [user] = await container.resolve(Modules.USER).listUsers({}, { take: 1 });
  if (user || !email || !password) return;

  const { authIdentity, error } = await container
    .resolve(Modules.AUTH)
    .register("emailpass", { body: { email, password } });
  if (!authIdentity)
    throw new MedusaError(
      MedusaError.Types.UNEXPECTED_STATE,
      `Could not make the owner's login: ${error}`,
    );
  await createUserAccountWorkflow(container).run({
    input: { authIdentityId: authIdentity.id, userData: { email } },
  });
}
