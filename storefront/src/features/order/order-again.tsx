import { addLine, withoutItems } from "@lbl/domain/checkout/basket";
import type { OwnTracking } from "@lbl/domain/tracking/schemas";
import { LIMITS } from "@lbl/domain/values/limits";
import { useNavigate } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";
import { changeBasket } from "../basket/basket-store.ts";
import { basketLines } from "./restore-basket.ts";

/** A second tap adds nothing. The cart then says what has changed in price, or sold out. */
export function OrderAgain({ order }: { order: OwnTracking }): ReactNode {
  const navigate = useNavigate();
  const lines = basketLines(order, order.again);
  if (lines.length === 0 || order.can_cancel) return null;
  const fill = (): void => {
    const items = lines.map(({ item }) => item);
    changeBasket((basket) =>
      lines.reduce(addLine, withoutItems(basket, items)).slice(0, LIMITS.basketLines),
    );
    void navigate({ to: "/cart" });
  };
  return (
    <WhenReady>
      <Button look="plain" className="w-full" onClick={fill}>
        <Icon name="refresh" /> Order again
      </Button>
      {lines.length < order.items.length && (
        <p className="mt-2 px-2 text-sm text-muted">
          That adds the shop's own products. For the rest, please ask us.
        </p>
      )}
    </WhenReady>
  );
}
