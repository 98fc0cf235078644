import { useNavigate } from "@tanstack/react-router";
import { type ReactNode, useEffect, useRef } from "react";
import { useStored } from "../../browser/stored.ts";
import { Notice } from "../../ui/notice.tsx";
import { toast } from "../../ui/toast.tsx";
import { confirmationOf, storedLastOrder } from "../order/known-orders.ts";
import { storedChanges } from "./basket-store.ts";
import { storedOrderFound } from "./order-attempt.ts";

/** A shopper who never heard that their order was placed is taken to it. */
function useShowFoundOrder(): void {
  const navigate = useNavigate();
  const found = useStored(storedOrderFound);
  useEffect(() => {
    const order = storedLastOrder.get();
    if (!found || !order) return;
    void navigate(confirmationOf(order)).then(() => {
      storedOrderFound.set(false);
      const description = "Anything that you added afterwards is still in your cart.";
      toast({ title: "Your order did go through", description });
    });
  }, [found, navigate]);
}

interface Props {
  unchecked?: boolean;
  /** The page is about something else, so a change must not scroll it. */
  aside?: boolean;
}

export function BasketNotices({ unchecked, aside }: Props): ReactNode {
  useShowFoundOrder();
  const changes = useStored(storedChanges);
  const notice = useRef<HTMLDivElement>(null);
  const said = changes.join();
  useEffect(() => {
    if (!aside) notice.current?.scrollIntoView({ block: "center" });
  }, [said, aside]);
  return (
    <>
      {changes.length > 0 && (
        <div ref={notice}>
          <Notice tone="warn" title="Your cart has changed" className="my-4">
            <ul className="space-y-1">
              {changes.map((change) => (
                <li key={change}>{change}</li>
              ))}
            </ul>
            <button
              className="mt-1 py-1.5 font-bold underline"
              onClick={() => {
                storedChanges.set([]);
              }}
            >
              Got it
            </button>
          </Notice>
        </div>
      )}
      {unchecked && (
        <Notice className="my-4">
          We could not check prices and stock just now, nor any discount. You will see the final
          total before you order.
        </Notice>
      )}
    </>
  );
}
