import type { Line } from "@lbl/domain/line/line";
import type { OrderAction } from "@lbl/domain/order/actions";
import { refuseUnlessAmendable } from "@lbl/domain/order/amending";
import type { Order } from "@lbl/domain/order/order";
import type { EditRequest } from "@lbl/domain/order/owner-schemas";
import { invalidField } from "@lbl/domain/values/shop-error";
import type { MedusaContainer } from "@medusajs/framework/types";
import { LOCKER_MODULE } from "../../modules/locker";
import { findRepeat } from "../../runtime/requests";
import { checkLineStock, ownerLineMaker } from "../checkout/owner-lines";
import { findShippingOption } from "../checkout/price-basket";
import { changeOrders, tryStep } from "./change-order";
import { findOrder } from "./orders";

type Edit = Omit<EditRequest, "request_id" | "preview">;

function keptLine(order: Order, { items }: Edit, index: number): Line {
  const { id, quantity = 0 } = items[index] ?? {};
  const line = order.lines.find((one) => one.id === id);
  if (!line) throw invalidField(`items.${index}.id`, "This order has no such line.");
  if (items.findIndex((item) => item.id === id) < index) {
    throw invalidField(`items.${index}.id`, "This line is in the list twice.");
  }
  return { ...line, quantity };
}

/** Checks the edit against the catalogue and the stock, and gives it as the domain's rule takes it. */
async function amendmentOf(
  container: MedusaContainer,
  order: Order,
  edit: Edit,
): Promise<OrderAction> {
  const { revision, items, shipping_price, notify } = edit;
  refuseUnlessAmendable(order, revision);
  const newLine = await ownerLineMaker(container, items);
  const listed: Line[] = [];
  for (const [index, item] of items.entries()) {
    listed.push(item.id ? keptLine(order, edit, index) : await newLine(item, index));
  }
  await checkLineStock(container, listed, order.lines);
  const lines = listed.filter(({ quantity }) => quantity > 0);
  if (lines.length === 0)
    throw invalidField("items", "Keep at least one item, or cancel the order.");

  const delivery = edit.delivery
    ? await container.resolve(LOCKER_MODULE).settleDelivery(edit.delivery, "delivery.locker_code")
    : order.delivery;
  const terms = await findShippingOption(container, delivery.method);
  return { type: "amend", revision, lines, delivery, terms, shipping_price, notify };
}

export async function editOrder(
  container: MedusaContainer,
  reference: string | undefined,
  { request_id, preview, ...edit }: EditRequest,
): Promise<Order> {
  if (preview) {
    const order = await findOrder(container, reference);
    return (await tryStep(container, [order, await amendmentOf(container, order, edit)])).order;
  }
  return changeOrders(container, async () => {
    const order = await findOrder(container, reference);
    const request = { scope: `edit ${order.reference}`, request_id, body: edit };
    if (await findRepeat(container, request)) return { steps: [[order]] };
    const outcome = { id: order.id, summary: `Your earlier edit of ${order.reference} was saved.` };
    return {
      steps: [[order, await amendmentOf(container, order, edit)]],
      sent: { request, outcome },
    };
  });
}
