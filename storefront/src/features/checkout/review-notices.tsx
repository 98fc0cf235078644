import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { explain, isRefusal } from "../../api/store-error.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Price } from "../../ui/price.tsx";
import type { Review } from "./review.ts";

export function PlaceFailure({ error }: { error: Error | null }): ReactNode {
  if (!error) return null;
  return isRefusal(error) ? (
    <Notice tone="bad" title="Your order has not been placed.">
      {explain(error)}
    </Notice>
  ) : (
    <Notice tone="bad" title="Failed to place order. Please try again.">
      We did not hear back from the shop. Trying again is safe: it cannot order twice.
    </Notice>
  );
}

/** After a tap on Place Order went to a code that had been typed and not applied. */
export function CodeTried({ review: { checkout, promoFault } }: { review: Review }): ReactNode {
  return promoFault ? (
    <Notice tone="warn" title="Your order has not been placed yet.">
      {promoFault} Correct it above, or place the order without it.
    </Notice>
  ) : (
    <Notice tone="good" title="We have applied your code.">
      The total is now <Price rand={checkout.total} />. Place your order when you are ready.
    </Notice>
  );
}

export function ReviewFailure(props: {
  error: Error;
  retry: () => void;
  back: () => void;
}): ReactNode {
  const holdsTooMuch = isRefusal(props.error) && props.error.code === "rate_limited";
  return (
    <>
      <Notice tone="bad" title="We could not prepare your order.">
        {explain(props.error)}
      </Notice>
      <div className="mt-5 flex flex-wrap gap-3">
        <Button look="plain" onClick={props.back}>
          Back
        </Button>
        <Link to="/cart" className="button button-plain">
          Edit cart
        </Link>
        {holdsTooMuch && (
          <Link to="/track" className="button button-plain">
            Your orders
          </Link>
        )}
        <Button onClick={props.retry}>Try again</Button>
      </div>
    </>
  );
}
