import type { MedusaContainer, OrderDTO } from "@medusajs/framework/types";
import { MedusaError } from "@medusajs/framework/utils";
import { selectPrepared } from "../runtime/database";

type OrderState = Pick<OrderDTO, "status" | "email" | "shipping_address">;

/** SQL, because every payment reads it under the shop's lock. */
const STATE = `
  select status, email, (select to_jsonb(order_address) from order_address
                         where id = shipping_address_id and deleted_at is null) as shipping_address
  from "order" where id = :id and deleted_at is null`;

export async function readOrderState(container: MedusaContainer, id: string): Promise<OrderState> {
  const [state] = await selectPrepared<OrderState>(container, STATE, { id });
  if (state) return state;
  throw new MedusaError(MedusaError.Types.NOT_FOUND, `Medusa has no order ${id}`);
}
