import type { Context, MedusaContainer, OrderDTO } from "@medusajs/framework/types";
import { ChangeActionType, Modules, OrderChangeType } from "@medusajs/framework/utils";
import type { DraftItem, DraftShipping } from "./cart-draft";
import { generated } from "./generated-methods";
import { inModuleTransaction } from "./module-transaction";

type Item = DraftItem & { id: string };

function itemActions(
  present: OrderDTO,
  items: Item[],
): { action: ChangeActionType; details: Record<string, unknown> }[] {
  const presentIds = (present.items ?? []).map(({ id }) => id);
  const gone = presentIds.filter((id) => !items.some((item) => item.id === id));
  return [
    ...gone.map((id) => ({ id, quantity: 0, unit_price: undefined, adjustments: [] })),
    ...items,
  ].flatMap(({ id: reference_id, quantity, unit_price, adjustments }) => [
    presentIds.includes(reference_id)
      ? { action: ChangeActionType.ITEM_UPDATE, details: { reference_id, quantity } }
      : { action: ChangeActionType.ITEM_ADD, details: { reference_id, quantity, unit_price } },
    {
      action: ChangeActionType.ITEM_ADJUSTMENTS_REPLACE,
      details: {
        reference_id,
        adjustments: adjustments.map((one) => ({ ...one, item_id: reference_id })),
      },
    },
  ]);
}

/**
 * Gives Medusa's order a new version with these lines and this shipping, in one transaction. Its edit
 * workflow would reserve from a variant's kit as it is now, and open a second payment collection.
 *
 * `SHIPPING_UPDATE` does nothing, so the method is replaced. A transaction can only be removed from
 * the totals of the version that it was added in, so all go first, and the caller puts them back.
 */
export async function replaceOrderLines(
  container: MedusaContainer,
  present: OrderDTO,
  items: Item[],
  shipping: DraftShipping,
): Promise<void> {
  const orders = container.resolve(Modules.ORDER);
  // Its interface takes a context only beside an order's id, which would add to the present version.
  const createLoose = orders.createOrderLineItems.bind(orders) as unknown as (
    items: Item[],
    unused: undefined,
    context: Context,
  ) => Promise<unknown>;
  const order_id = present.id;
  const oldMethods = (present.shipping_methods ?? []).map(({ id }) => id);
  await inModuleTransaction(orders, async (context) => {
    const transactions = await orders.listOrderTransactions(
      { order_id },
      { select: ["id"] },
      context,
    );
    if (transactions.length > 0) {
      await orders.deleteOrderTransactions(
        transactions.map(({ id }) => id),
        context,
      );
    }
    if (shipping.tax_lines.length === 0) {
      const taxLines = (present.items ?? []).flatMap(({ tax_lines }) => tax_lines ?? []);
      if (taxLines.length > 0)
        await orders.deleteOrderLineItemTaxLines(
          taxLines.map(({ id }) => id),
          context,
        );
    }
    // An older version's method would keep the locker's name from being erased.
    for (const id of oldMethods)
      await generated(orders).updateOrderShippingMethods({ id, data: null }, context);

    const added = items.filter(({ id }) => !present.items?.some((item) => item.id === id));
    if (added.length > 0) {
      await createLoose(
        added.map((item) => ({ ...item, adjustments: [] })),
        undefined,
        context,
      );
    }
    const change = await orders.createOrderChange(
      { order_id, change_type: OrderChangeType.EDIT },
      context,
    );
    const { version } = change;
    const [method] = await orders.createOrderShippingMethods(
      order_id,
      [{ ...shipping, order_id, version }],
      context,
    );
    const actions = [
      ...itemActions(present, items),
      ...oldMethods.map((reference_id) => ({
        action: ChangeActionType.SHIPPING_REMOVE,
        reference_id,
      })),
      { action: ChangeActionType.SHIPPING_ADD, reference_id: method?.id, amount: shipping.amount },
    ];
    await orders.addOrderAction(
      actions.map((action) => ({ ...action, order_id, order_change_id: change.id, version })),
      context,
    );
    // Confirming reads the actions from the database, and would find none and change nothing.
    await context.transactionManager.flush();
    context.transactionManager.clear();
    await orders.confirmOrderChange(change.id, context);
  });
}
