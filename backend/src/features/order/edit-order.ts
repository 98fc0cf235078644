import type { Line } from "@lbl/domain/line/line";
import type { OwnerItem } from "@lbl/domain/line/schemas";
import type { OrderAction } from "@lbl/domain/order/actions";
import { refuseUnlessAmendable } from "@lbl/domain/order/amending";
import { lineNamed, type Order } from "@lbl/domain/order/order";
import type { EditRequest } from "@lbl/domain/order/owner-requests";
import { invalidField } from "@lbl/domain/values/shop-error";
import { stableJson } from "@lbl/domain/values/stable-json";
import type { MedusaContainer } from "@medusajs/framework/types";
import { LOCKER_MODULE } from "../../modules/locker";
import { findRepeat } from "../../runtime/requests";
import { checkLineStock } from "../checkout/line-stock";
import { ownerLineMaker } from "../checkout/owner-lines";
import { findShippingOption } from "../checkout/price-basket";
import { agreedShipping } from "./agreed-shipping";
import { changeOrders, tryStep } from "./change-order";
import { findOrder } from "./orders";

type Edit = Omit<EditRequest, "request_id" | "preview">;

/** A line may be sent back as it was shown. Any other price or choice would be lost, and so is refused. */
function keptLine(line: Line, item: OwnerItem, index: number): Line {
  const {
    unit_price = line.unit_price,
    color = line.choice.color,
    colors = line.choice.colors,
  } = item;
  if (unit_price !== line.unit_price || stableJson({ color, colors }) !== stableJson(line.choice)) {
    const advice =
      "A line keeps its price and colour. To change them, leave out its id and name its product.";
    throw invalidField(`items.${index}.id`, advice);
  }
  return { ...line, quantity: item.quantity };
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
    listed.push(
      item.id ? keptLine(lineNamed(order, items, index), item, index) : await newLine(item, index),
    );
  }
  await checkLineStock(container, listed, order.lines);
  const lines = listed.filter(({ quantity }) => quantity > 0);
  if (lines.length === 0)
    throw invalidField("items", "Keep at least one item, or cancel the order.");

  const delivery = edit.delivery
    ? await container.resolve(LOCKER_MODULE).settleDelivery(edit.delivery, "delivery.locker_code")
    : order.delivery;
  const findTerms = delivery.method === order.delivery.method ? agreedShipping : findShippingOption;
  const terms = await findTerms(container, delivery.method);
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
