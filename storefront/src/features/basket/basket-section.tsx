import { Link, useNavigate } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { useStored } from "../../browser/stored.ts";
import { Button } from "../../ui/button.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { Price } from "../../ui/price.tsx";
import { toast } from "../../ui/toast.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";
import { storedChanges, useBasket } from "./basket-store.ts";

const FilledBasket = onDemand(
  async () => (await import("./filled-basket.tsx")).FilledBasket,
  <p className="py-4">
    <Link to="/cart" className="link">
      See what is in it
    </Link>
  </p>,
);

/** The cart under the product list. */
export function BasketSection(): ReactNode {
  const navigate = useNavigate();
  const empty = useBasket().length === 0;
  // Once it is there it stays, as it may have to say why the basket has emptied.
  const [wasFilled, setWasFilled] = useState(false);
  const hasNews = useStored(storedChanges).length > 0;
  if (!wasFilled && (!empty || hasNews)) setWasFilled(true);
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
      {wasFilled && <FilledBasket />}
      {empty && (
        <>
          <p className="py-4 text-muted">Nothing in it yet.</p>
          <p className="border-t border-line py-5 text-xl font-bold sm:text-right">
            Total: <Price rand={0} />
          </p>
        </>
      )}
      <WhenReady className="flex justify-end">
        <Button className="max-sm:w-full" onClick={checkOut}>
          Proceed to Checkout
        </Button>
      </WhenReady>
    </section>
  );
}
