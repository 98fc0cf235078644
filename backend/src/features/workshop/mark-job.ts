import { unitsOf, variantIdOf } from "@lbl/domain/line/line";
import type { Order } from "@lbl/domain/order/order";
import type { MarkRequest } from "@lbl/domain/workshop/schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readProductsOfVariants } from "../../medusa/product-records";
import { offersOf } from "../catalog/offers";
import { shelfShare } from "../checkout/basket-lines";
import { checkLineStock } from "../checkout/line-stock";
import { changeOrders, type Step, tryStep } from "../order/change-order";
import { findOrder } from "../order/orders";

/** A line that was sold before its product had a shelf can take from that shelf too. */
async function withTodaysShelf(
  container: MedusaContainer,
  order: Order,
  { line_id, color }: MarkRequest,
): Promise<Order> {
  const line = order.lines.find(({ id }) => id === line_id);
  if (!line || line.shelf || line.goods.kind !== "variant") return order;
  const offers = (await readProductsOfVariants(container, [line.goods.variant_id])).flatMap(
    offersOf,
  );
  const offer = offers.find(({ variant }) => variant.id === variantIdOf(line));
  if (!offer?.size.shelf?.some((part) => part.color === (color ?? null) && part.available > 0))
    return order;
  const shelf = shelfShare(
    { ...offer, unit_count: unitsOf({ ...line, quantity: 1 }) },
    line.choice,
  );
  const shared = { ...line, shelf: shelf && { ...shelf, print_more: true } };
  return { ...order, lines: order.lines.map((one) => (one === line ? shared : one)) };
}

/** "On the shelf" takes from a shelf that is counted, and so needs a unit to be there. */
export function markOrderJob(
  container: MedusaContainer,
  reference: string | undefined,
  mark: MarkRequest,
): Promise<Order> {
  return changeOrders(container, async () => {
    const found = await findOrder(container, reference);
    const order = mark.kind === "shelved" ? await withTodaysShelf(container, found, mark) : found;
    const step: Step = [order, { type: "markJob", ...mark }];
    if (mark.kind === "shelved" && order.lines.some(({ shelf }) => shelf))
      await checkLineStock(container, (await tryStep(container, step)).order.lines, order.lines);
    return { steps: [step] };
  });
}
