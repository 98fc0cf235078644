import { basketTotal } from "@lbl/domain/basket";
import { useNavigate } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Price } from "../../ui/price.tsx";
import { toast } from "../../ui/toast.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";
import { BasketLines } from "./basket-lines.tsx";
import { BasketNotices } from "./basket-notices.tsx";
import { useFreshBasket } from "./fresh-basket.ts";

/** The cart under the product list. */
export function BasketSection(): ReactNode {
  const basket = useFreshBasket();
  const navigate = useNavigate();
  const empty = basket.lines.length === 0;
  const checkOut = (): void => {
    const description = "Please add products to your cart before checking out.";
    if (empty) toast({ title: "Cart is empty", description, failed: true });
    else void navigate({ to: "/checkout" });
  };

  return (
    <section aria-labelledby="your-cart" className="card mt-14">
      <h2 id="your-cart" className="text-section">
        Your Cart
      </h2>
      <BasketNotices unchecked={basket.unchecked} />
      {empty ? (
        <p className="py-4 text-muted">Nothing in it yet.</p>
      ) : (
        <BasketLines basket={basket} />
      )}
      <WhenReady className="flex flex-wrap items-center justify-between gap-4 border-t border-line pt-5">
        <p className="text-xl font-bold">
          Total: <Price rand={basketTotal(basket.lines)} />
        </p>
        <Button className="max-sm:w-full" onClick={checkOut}>
          Proceed to Checkout
        </Button>
      </WhenReady>
    </section>
  );
}
