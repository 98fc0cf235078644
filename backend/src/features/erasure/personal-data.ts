import type { PersonalData } from "@lbl/domain/erasure/schemas";
import { erasureObstacle } from "@lbl/domain/order/erasing";
import type { MedusaContainer } from "@medusajs/framework/types";
import { inAnyCase } from "../../medusa/query";
import { FILES_STILL_NEEDED, ordersNeedingFiles } from "../quote/needed-files";
import { everyId, idsOf, type Person } from "./person";

/** Their own orders, and those under another address that erasing would leave with nothing to print from. */
export async function obstaclesOf(
  container: MedusaContainer,
  { email, orders }: Person,
): Promise<PersonalData["orders"]> {
  const own = orders.map((order) => ({
    reference: order.reference,
    obstacle: erasureObstacle(order),
  }));
  const others = (await ordersNeedingFiles(container, { email }))
    .filter((reference) => !own.some((order) => order.reference === reference))
    .map((reference) => ({
      reference,
      obstacle: `It was placed under another address. ${FILES_STILL_NEEDED}`,
    }));
  return [...own, ...others];
}

const PRINTS = "select id from custom_print where customer_email = :email";

export async function findPersonalData(
  container: MedusaContainer,
  person: Person,
): Promise<PersonalData> {
  const { email } = person;
  const count = async (entity: string, filters: object = {}): Promise<number> =>
    email ? (await everyId(container, entity, { email: inAnyCase(email), ...filters })).length : 0;
  return {
    email: email ?? "",
    orders: await obstaclesOf(container, person),
    carts: await count("cart", { completed_at: null }),
    quotes: person.quoteIds.length,
    custom_prints: (await idsOf(container, person, PRINTS)).length,
    customer_records: await count("customer"),
  };
}
