import type { Product } from "@lbl/domain/catalog/schemas";
import { addLine, type BasketLine, quantityOf, shownChoiceOf } from "@lbl/domain/checkout/basket";
import { mostOnLine } from "@lbl/domain/checkout/basket-room";
import { describeLine, lineKey } from "@lbl/domain/line/choice";
import { LIMITS } from "@lbl/domain/values/limits";
import type { Color } from "@lbl/domain/values/palette";
import { Link } from "@tanstack/react-router";
import { toast } from "../../ui/toast.tsx";
import { storedBasket } from "./basket-store.ts";

const viewCart = (
  <Link to="/cart" className="button button-bright button-small shrink-0">
    View cart
  </Link>
);

function refuse(title: string, description: string): false {
  toast({ title, description, failed: true, action: viewCart });
  return false;
}

/** Adds the line and says so, or says why not. `most` is what its line in the basket may hold. */
export function addLineToBasket(line: BasketLine, most: number): boolean {
  const basket = storedBasket.get();
  const { item } = line;
  const held = quantityOf(basket, lineKey(item));
  const room = most - held;
  if (held === 0 && basket.length >= LIMITS.basketLines) {
    return refuse("Your cart is full", `An order can have at most ${LIMITS.basketLines} lines.`);
  }
  if (item.quantity > room) {
    const left = room > 0 ? `only ${room} more` : "no more";
    return refuse(
      "Not enough stock",
      `Beside what is in your cart, we can supply ${left} of ${line.title}.`,
    );
  }
  storedBasket.set(addLine(basket, line));
  const description = `${item.quantity} × ${describeLine({ ...line, choice: shownChoiceOf(line) })}`;
  toast({ title: "Added to cart", description, action: viewCart });
  return true;
}

export function addToBasket(product: Product, line: BasketLine, colorsOut: Color[]): boolean {
  return addLineToBasket(line, mostOnLine(storedBasket.get(), product, line.item, colorsOut));
}
