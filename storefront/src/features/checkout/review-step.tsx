import type { Customer, Delivery, DeliveryChoice, PlacedOrder } from "@lbl/domain/api/checkout";
import type { BasketLine } from "@lbl/domain/basket";
import { formatPhone } from "@lbl/domain/phone";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { explain, isRefusal } from "../../api/store-error.ts";
import { Button } from "../../ui/button.tsx";
import { Loading, Notice } from "../../ui/notice.tsx";
import { DispatchNote } from "../order/dispatch-note.tsx";
import { OrderDetails } from "../order/order-details.tsx";
import { OrderLines } from "../order/order-lines.tsx";
import { changeDraft, type Draft } from "./draft.ts";
import { PlaceForm } from "./place-form.tsx";
import { usePlaceOrder } from "./place-order.ts";
import { PromoForm } from "./promo-form.tsx";
import { useReview } from "./review.ts";
import { StepFrame } from "./step-frame.tsx";
import { CheckoutTotals, Summary } from "./summary.tsx";

const TITLE = "Review Your Order";

interface Props {
  draft: Draft;
  basket: BasketLine[];
  customer: Customer;
  delivery: DeliveryChoice;
  back: () => void;
  onPlaced: (placed: PlacedOrder) => void;
}

function shownDelivery(delivery: DeliveryChoice, { locker }: Draft): Delivery | undefined {
  if (delivery.method !== "locker-to-locker") return delivery;
  return locker ? { method: delivery.method, locker } : undefined;
}

function PlaceFailure({
  error,
  unanswered,
}: {
  error: Error | null;
  unanswered: boolean;
}): ReactNode {
  if (isRefusal(error)) {
    return (
      <Notice tone="bad" title="Your order has not been placed.">
        {explain(error)}
      </Notice>
    );
  }
  return (
    unanswered && (
      <Notice tone="bad" title="Failed to place order. Please try again.">
        We did not hear back from the shop. Trying again is safe: it cannot order twice.
      </Notice>
    )
  );
}

function ReviewFailure(props: { error: Error; retry: () => void; back: () => void }): ReactNode {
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
        <Button onClick={props.retry}>Try again</Button>
      </div>
    </>
  );
}

export function ReviewStep({
  draft,
  basket,
  customer,
  delivery,
  back,
  onPlaced,
}: Props): ReactNode {
  const { placing, notes, promo_code } = draft;
  const items = placing?.items ?? basket.map(({ item }) => item);
  const review = useReview(
    { items, customer, delivery, notes, promo_code: promo_code || undefined },
    !placing,
  );
  const place = usePlaceOrder(onPlaced);
  const checkout = placing?.checkout ?? (review.isError ? undefined : review.data?.checkout);
  const retry = (): void => void review.refetch();

  if (!checkout) {
    return (
      <StepFrame title={TITLE} summary={null}>
        {review.error && !review.isFetching ? (
          <ReviewFailure error={review.error} retry={retry} back={back} />
        ) : (
          <Loading>Checking prices and stock...</Loading>
        )}
      </StepFrame>
    );
  }

  // On a phone the items and totals are in the review itself, above the button that agrees to them.
  const summary = (
    <Summary
      lines={checkout.items}
      totals={checkout}
      method={delivery.method}
      className="max-lg:hidden"
    />
  );
  return (
    <StepFrame title={TITLE} summary={summary}>
      <div className="space-y-6">
        <p className="flex flex-wrap items-baseline justify-between gap-x-4 rounded-2xl bg-sand px-4 py-3">
          Order reference{" "}
          <strong className="font-display text-xl tracking-wide">{checkout.reference}</strong>
        </p>
        <OrderDetails
          customer={{ ...customer, phone: formatPhone(customer.phone) }}
          delivery={shownDelivery(delivery, draft)}
          notes={notes}
        />
        <DispatchNote date={checkout.expected_dispatch} method={delivery.method} />
        <div className="border-y border-line py-5">
          <OrderLines lines={checkout.items} />
          <div className="mt-5 lg:hidden">
            <CheckoutTotals totals={checkout} method={delivery.method} />
          </div>
        </div>
        <fieldset role="none" disabled={placing !== null}>
          <PromoForm
            applied={checkout.promo_code}
            fault={review.data?.promoFault}
            busy={review.isFetching}
            onApply={(code) => {
              if (code === promo_code) retry();
              else changeDraft({ promo_code: code });
            }}
          />
        </fieldset>
        <PlaceForm
          total={checkout.total}
          pricing={review.isFetching}
          placing={place.isPending}
          failure={
            <PlaceFailure error={place.error} unanswered={placing !== null && !place.isPending} />
          }
          back={placing ? undefined : back}
          onPlace={(choices) => {
            place.mutate({ ...choices, checkout, items });
          }}
        />
      </div>
    </StepFrame>
  );
}
