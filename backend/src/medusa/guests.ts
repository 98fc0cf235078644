import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { selectPrepared } from "../runtime/database";

/** What promotions ask of the customer behind an e-mail address. */
export interface Buyer {
  id: string;
  email: string;
  groups?: { id: string }[];
}

/** SQL, because Review and placing wait for it. */
const GUEST = `
  select id, email, (
    select coalesce(json_agg(json_build_object('id', customer_group.id)), '[]')
    from customer_group_customer member join customer_group on customer_group.id = customer_group_id
    where customer_id = customer.id and member.deleted_at is null and customer_group.deleted_at is null
  ) as groups
  from customer where email = :email and not has_account and deleted_at is null`;

export async function findGuest(
  container: MedusaContainer,
  email: string,
): Promise<Buyer | undefined> {
  return (await selectPrepared<Buyer>(container, GUEST, { email }))[0];
}

/** Guests get no name or phone, as Medusa shows this record to any cart with the same e-mail. */
export async function guestCustomer(container: MedusaContainer, email: string): Promise<Buyer> {
  const customers = container.resolve(Modules.CUSTOMER);
  try {
    return (await findGuest(container, email)) ?? (await customers.createCustomers({ email }));
  } catch (error) {
    const madeMeanwhile = await findGuest(container, email);
    if (!madeMeanwhile) throw error;
    return madeMeanwhile;
  }
}
