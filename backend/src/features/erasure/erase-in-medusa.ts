import { uploadsOf } from "@lbl/domain/line/line";
import { unnamed } from "@lbl/domain/order/erasing";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { generated } from "../../medusa/generated-methods";
import { findStrayAddresses } from "../../medusa/leftovers";
import { findCustomers, findWorkflowRuns } from "../../medusa/personal-records";
import { inAnyCase, queryRows } from "../../medusa/query";
import { SHOP_ORDER_MODULE } from "../../modules/shop-order";
import { withShopLock } from "../../runtime/shop-lock";
import { eraseCarts } from "../checkout/erase-carts";
import { byAddress, everyId, type Person } from "./person";

/** Each part finds what is left and removes that, so any of it can be cut short and run again. */

/** Those with their address, and those of their orders, unless one is being placed. */
async function findCarts(container: MedusaContainer, person: Person): Promise<string[]> {
  const cartsOf = async (filters: { id: string[] } | { placement: "placing" }) => {
    const rows = await container.resolve(SHOP_ORDER_MODULE).listShopOrders(filters);
    return rows.flatMap(({ cart_id }) => cart_id ?? []);
  };
  const placed = await cartsOf({ id: person.orders.map(({ id }) => id) });
  const placing = await cartsOf({ placement: "placing" });
  const theirs = { $or: [...byAddress(person, "email"), { id: placed }] };
  return (await everyId(container, "cart", theirs)).filter((id) => !placing.includes(id));
}

async function eraseTheirCarts(container: MedusaContainer, person: Person): Promise<void> {
  await withShopLock(async () => {
    const ids = await findCarts(container, person);
    if (ids.length === 0) return;
    await container
      .resolve(SHOP_ORDER_MODULE)
      .deleteShopOrders({ cart_id: ids, placement: "reviewed" });
    await eraseCarts(container, ids);
  });
  await container.resolve(Modules.CART).deleteAddresses(await findStrayAddresses(container));
}

interface OrderParts {
  shipping_methods: { id: string }[];
  payment_collections?: ({ payments: { refunds: { id: string }[] }[] } | null)[];
}

/** A shipping method names the locker, and a refund's note may name the buyer. */
async function eraseOrderParts(container: MedusaContainer, orderId: string): Promise<void> {
  const [order] = await queryRows<OrderParts>(container, {
    entity: "order",
    fields: ["shipping_methods.id", "payment_collections.payments.refunds.id"],
    filters: { id: orderId },
    withDeleted: true,
  });
  for (const { id } of order?.shipping_methods ?? []) {
    await generated(container.resolve(Modules.ORDER)).updateOrderShippingMethods({
      id,
      data: null,
    });
  }
  const payments = order?.payment_collections?.flatMap((collection) => collection?.payments ?? []);
  for (const { id } of payments?.flatMap(({ refunds }) => refunds) ?? []) {
    await generated(container.resolve(Modules.PAYMENT)).updateRefunds({ id, note: null });
  }
}

/** Medusa keeps a line's metadata on the line, and again for each version of its order. */
async function eraseMetadata(container: MedusaContainer, item_id: string): Promise<void> {
  const orders = container.resolve(Modules.ORDER);
  await orders.updateOrderLineItems({ id: item_id }, { metadata: null });
  for (const id of await everyId(container, "order_item", { item_id }))
    await generated(orders).updateOrderItems({ id, metadata: null });
}

/** The name and address follow the shop's own order, when that is erased. */
async function eraseOrderRecords(container: MedusaContainer, person: Person): Promise<void> {
  const orders = container.resolve(Modules.ORDER);
  for (const { medusa_order_id: id, lines, removed_lines } of person.orders) {
    await generated(orders).updateOrders([{ id, customer_id: null, metadata: null }]);
    const named = [...lines, ...removed_lines].filter(({ goods }) => goods.kind !== "variant");
    for (const { id: lineId, title } of named.map(unnamed)) {
      const names = { title, product_title: title, subtitle: "", variant_title: "", thumbnail: "" };
      await orders.updateOrderLineItems({ id: lineId }, names);
    }
    for (const line of [...lines, ...removed_lines].filter(
      (one) => one.choice.answers ?? uploadsOf(one)[0],
    ))
      await eraseMetadata(container, line.id);
    await eraseOrderParts(container, id);
  }
}

export async function eraseInMedusa(container: MedusaContainer, person: Person): Promise<void> {
  const { email } = person;
  const orderIds = person.orders.map(({ medusa_order_id }) => medusa_order_id);
  await eraseTheirCarts(container, person);
  const customers = await findCustomers(container, { email, orderIds });
  await container.resolve(Modules.CUSTOMER).deleteCustomers(customers);
  await eraseOrderRecords(container, person);
  if (!email) return;

  const promotions = generated(container.resolve(Modules.PROMOTION));
  const theirs = { attribute_value: inAnyCase(email) };
  for (const id of await everyId(container, "campaign_budget_usage", theirs))
    await promotions.deleteCampaignBudgetUsages({ id });
  const engine = generated(container.resolve(Modules.WORKFLOW_ENGINE));
  for (const id of await findWorkflowRuns(container, email))
    await engine.deleteWorkflowExecutions({ id });
}
