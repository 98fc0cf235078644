import { asRequest, choiceOf } from "@lbl/domain/line/choice";
import type { Line } from "@lbl/domain/line/line";
import type { OwnerItem } from "@lbl/domain/line/schemas";
import type { OrderAction } from "@lbl/domain/order/actions";
import { refuseUnlessAmendable } from "@lbl/domain/order/amending";
import { leftToBuyer } from "@lbl/domain/order/completing";
import { lineNamed, type Order, revisionOf } from "@lbl/domain/order/order";
import type { DetailsRequest, EditRequest } from "@lbl/domain/order/owner-requests";
import { invalidField } from "@lbl/domain/values/shop-error";
import { stableJson } from "@lbl/domain/values/stable-json";
import type { MedusaContainer } from "@medusajs/framework/types";
import { LOCKER_MODULE } from "../../modules/locker";
import { findRepeat } from "../../runtime/requests";
import { checkLineStock, withShelfShares, withTodaysStock } from "../checkout/line-stock";
import { ownerLineMaker } from "../checkout/owner-lines";
import { findShippingOption } from "../checkout/price-basket";
import { agreedShipping } from "./agreed-shipping";
import { changeOrder, changeOrders, tryStep } from "./change-order";
import { findOrder } from "./orders";

type Edit = Omit<EditRequest, "request_id" | "preview">;

/** A line may be sent back as it was shown. Any other price or choice would be lost, and so is refused. */
function keptLine(line: Line, item: OwnerItem, index: number): Line {
  const kept = asRequest(line.choice);
  const { unit_price = line.unit_price } = item;
  const sent = choiceOf(item);
  const isOther = Object.entries(kept).some(
    ([field, value]) => stableJson(Reflect.get(sent, field) ?? value) !== stableJson(value),
  );
  const isAdded = (["color", "colors", "answers"] as const).some(
    (field) => sent[field] && !kept[field],
  );
  if (unit_price !== line.unit_price || isOther || isAdded) {
    const advice =
      "A line keeps its price, colour, answers and settings. To change them, leave out its id and name its product.";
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
  const isRaised = ({ id, quantity }: Line): boolean =>
    order.lines.some((line) => line.id === id && line.quantity < quantity);
  const current = await withTodaysStock(container, listed, isRaised);
  const shared = await withShelfShares(container, current, order.lines);
  await checkLineStock(container, shared, order.lines);
  const lines = shared.filter(({ quantity }) => quantity > 0);
  if (lines.length === 0)
    throw invalidField("items", "Keep at least one item, or cancel the order.");

  const delivery = edit.delivery
    ? await container.resolve(LOCKER_MODULE).settleDelivery(edit.delivery, "delivery.locker_code")
    : order.delivery;
  const findTerms = delivery.method === order.delivery.method ? agreedShipping : findShippingOption;
  const terms = await findTerms(container, delivery.method);
  const is_chosen = edit.delivery !== undefined;
  return { type: "amend", revision, lines, delivery, is_chosen, terms, shipping_price, notify };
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

/** A correction keeps what was charged. But a link's first delivery has no price yet, and so is an edit. */
export async function correctDetails(
  container: MedusaContainer,
  reference: string | undefined,
  { delivery: choice, ...buyer }: DetailsRequest,
): Promise<Order> {
  const delivery =
    choice &&
    (await container.resolve(LOCKER_MODULE).settleDelivery(choice, "delivery.locker_code"));
  if (delivery) {
    await changeOrders(container, async () => {
      const order = await findOrder(container, reference);
      if (leftToBuyer(order) !== "delivery") return { steps: [[order]] };
      const items = order.lines.map(({ id, quantity }) => ({ id, quantity }));
      const edit = { revision: revisionOf(order), items, delivery: choice, notify: false };
      return { steps: [[order, await amendmentOf(container, order, edit)]] };
    });
  }
  return changeOrder(container, reference, { type: "correctDetails", ...buyer, delivery });
}
