import { UNNAMED_PRINT } from "@lbl/domain/order/erasing";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import { withShopLock } from "../../runtime/shop-lock";
import { eraseCarts } from "../checkout/erase-carts";
import { generated, idsOf, type Person } from "./person";

/** Each part finds what is left and removes that, so any of it can be cut short and run again. */

const CARTS = `
  select id from cart
  where (lower(email) = :email or id in (select cart_id from shop_order where reference = any(:references)))
    and not exists (select from shop_order where cart_id = cart.id and placement = 'placing')`;

/** Medusa leaves the old row behind when a cart's address is replaced, and nothing says whose it was. */
const STRAY_ADDRESSES = `
  select id from cart_address
  except select shipping_address_id from cart except select billing_address_id from cart`;

/** An order whose address was corrected still has the guest that the first address made. */
const CUSTOMERS = `
  select id from customer
  where lower(email) = :email or (
    created_by is null and id in (select customer_id from "order" where id = any(:orders))
    and not exists (select from "order" where customer_id = customer.id and id <> all(:orders))
    and not exists (select from cart where customer_id = customer.id))`;

const PROMOTION_USES =
  "select id from promotion_campaign_budget_usage where lower(attribute_value) = :email";

const WORKFLOW_RUNS = `
  select id from workflow_execution
  where strpos(lower(concat(context, execution)), concat('"', cast(:email as text), '"')) > 0`;

const SHIPPING_METHODS =
  "select shipping_method_id as id from order_shipping where order_id = any(:orders)";

const REFUNDS = `
  select refund.id from refund join payment on payment.id = payment_id
  join order_payment_collection using (payment_collection_id) where order_id = any(:orders)`;

async function eraseTheirCarts(container: MedusaContainer, person: Person): Promise<void> {
  await withShopLock(async () => {
    const ids = await idsOf(container, person, CARTS);
    if (ids.length === 0) return;
    await container
      .resolve(SHOP_ORDER_MODULE)
      .deleteShopOrders({ cart_id: ids, placement: "reviewed" });
    await eraseCarts(container, ids);
  });
  await container
    .resolve(Modules.CART)
    .deleteAddresses(await idsOf(container, person, STRAY_ADDRESSES));
}

/** The name and address follow the shop's own order, when that is erased. */
async function eraseOrderRecords(container: MedusaContainer, person: Person): Promise<void> {
  // Null, because Medusa would merge an empty object into what a JSON column holds.
  const orders = generated<"updateOrders" | "updateOrderShippingMethods">(
    container.resolve(Modules.ORDER),
  );
  for (const { medusa_order_id: id, lines } of person.orders) {
    await orders.updateOrders([{ id, customer_id: null, metadata: null }]);
    for (const line of lines.filter(({ custom_print_id }) => custom_print_id)) {
      const names = {
        title: UNNAMED_PRINT,
        product_title: UNNAMED_PRINT,
        subtitle: "",
        variant_title: "",
      };
      await container
        .resolve(Modules.ORDER)
        .updateOrderLineItems(line.id, { ...names, thumbnail: "" });
    }
  }
  for (const id of await idsOf(container, person, SHIPPING_METHODS)) {
    await orders.updateOrderShippingMethods({ id, data: null });
  }
  const payments = generated<"updateRefunds">(container.resolve(Modules.PAYMENT));
  for (const id of await idsOf(container, person, REFUNDS))
    await payments.updateRefunds({ id, note: null });
}

export async function eraseInMedusa(container: MedusaContainer, person: Person): Promise<void> {
  const find = (sql: string): Promise<string[]> => idsOf(container, person, sql);
  await eraseTheirCarts(container, person);
  await container.resolve(Modules.CUSTOMER).deleteCustomers(await find(CUSTOMERS));
  await eraseOrderRecords(container, person);

  const promotions = generated<"deleteCampaignBudgetUsages">(container.resolve(Modules.PROMOTION));
  for (const id of await find(PROMOTION_USES)) await promotions.deleteCampaignBudgetUsages({ id });
  const engine = generated<"deleteWorkflowExecutions">(container.resolve(Modules.WORKFLOW_ENGINE));
  for (const id of await find(WORKFLOW_RUNS)) await engine.deleteWorkflowExecutions({ id });
}
