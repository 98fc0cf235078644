import type { PlacedOrder } from "@lbl/domain/checkout/schemas";
import type { DeliveryChoice, StreetAddress } from "@lbl/domain/delivery/schemas";
import type { Company } from "@lbl/domain/order/company";
import type { Customer } from "@lbl/domain/order/schemas";
import { formatPhone } from "@lbl/domain/values/phone";
import { useIsFetching } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { useStored } from "../../browser/stored.ts";
import { Loading } from "../../ui/notice.tsx";
import { BASKET_CHECK, storedCode, useBasket } from "../basket/basket-store.ts";
import { setCode } from "../basket/basket-totals.tsx";
import { FreeShippingLost } from "../basket/free-shipping-bar.tsx";
import { storedAttempt } from "../basket/order-attempt.ts";
import type { PricedBasket } from "../basket/priced-basket.ts";
import { DispatchNote } from "../order/dispatch-note.tsx";
import { OrderDetails } from "../order/order-details.tsx";
import { OrderLines } from "../order/order-lines.tsx";
import { changeDraft, type Draft, storedDraft } from "./draft.ts";
import { PlaceForm } from "./place-form.tsx";
import { usePlaceOrder } from "./place-order.ts";
import { PromoForm } from "./promo-form.tsx";
import { shownDelivery } from "./read-draft.ts";
import { useReview } from "./review.ts";
import { CodeTried, PlaceFailure, ReviewFailure } from "./review-notices.tsx";
import { StepFrame } from "./step-frame.tsx";
import { ReviewTotals, Summary } from "./summary.tsx";
import { StillTrying } from "./when-busy.tsx";

const TITLE = "Review Your Order";

interface Props {
  draft: Draft;
  basket: PricedBasket;
  customer: Customer;
  company: Company | null | undefined;
  delivery: DeliveryChoice;
  billing: StreetAddress | null | undefined;
  back: () => void;
  onPlaced: (placed: PlacedOrder) => void;
}

export function ReviewStep({
  draft,
  basket,
  customer,
  company,
  delivery,
  billing,
  back,
  onPlaced,
}: Props): ReactNode {
  const { notes } = draft;
  const lines = useBasket();
  const code = useStored(storedCode);
  const review = useReview(lines, {
    customer,
    company,
    delivery,
    billing_address: billing,
    notes,
    promo_code: code || undefined,
  });
  const checking = useIsFetching({ queryKey: [BASKET_CHECK] }) > 0;
  // That check withdraws an unanswered attempt, and with it this review's cart.
  const withdrawing = useStored(storedAttempt) !== null && checking;
  const place = usePlaceOrder(onPlaced);
  const [appliedByTap, setAppliedByTap] = useState<string>();
  const retry = (): void => void review.refetch();
  // A code from another tab or visit goes in the field, which is where a refusal is explained.
  useEffect(() => {
    if (!storedDraft.get().promo_code) changeDraft({ promo_code: code });
  }, [code]);

  if (review.isError || !review.data) {
    return (
      <StepFrame title={TITLE} summary={null}>
        <StillTrying after={review.isFetching && review.failureReason} />
        {review.error && !review.isFetching ? (
          <ReviewFailure error={review.error} retry={retry} back={back} />
        ) : (
          <Loading>Checking prices and stock...</Loading>
        )}
      </StepFrame>
    );
  }

  const { checkout, promoFault } = review.data;
  const typed = draft.promo_code.trim();
  /** A code that was typed and not applied is applied now, and its total must be seen first. */
  const mayPlace = (): boolean => {
    if (checkout.promo_code || !typed || typed === code) return true;
    setCode(typed);
    setAppliedByTap(typed);
    return false;
  };

  // On a phone the items and totals are in the review itself, above the button that agrees to them.
  const totals = <ReviewTotals checkout={checkout} method={delivery.method} />;
  const summary = (
    <Summary lines={checkout.items} className="max-lg:hidden">
      {totals}
    </Summary>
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
          company={company}
          billing={billing}
          notes={notes}
        />
        <DispatchNote date={checkout.expected_dispatch} method={delivery.method} />
        <div className="border-y border-line py-5">
          <OrderLines lines={checkout.items} />
          <div className="mt-5 lg:hidden">{totals}</div>
        </div>
        <fieldset role="none" disabled={place.isPending}>
          <PromoForm
            typed={draft.promo_code}
            applied={checkout.promo_code}
            fault={typed === code && !review.isFetching ? promoFault : undefined}
            busy={review.isFetching}
            onApply={(given) => (given === code ? retry() : setCode(given))}
          />
        </fieldset>
        {checkout.shipping_total > 0 && !basket.pricing && (
          <FreeShippingLost price={basket.price} />
        )}
        <PlaceForm
          total={checkout.total}
          contents={JSON.stringify(lines.map(({ item, unit_price }) => [item, unit_price]))}
          pricing={review.isFetching || withdrawing}
          placing={place.isPending}
          notices={
            <>
              {appliedByTap === code && !review.isFetching && place.isIdle && (
                <CodeTried review={review.data} />
              )}
              <StillTrying
                after={
                  place.isPending ? place.failureReason : review.isFetching && review.failureReason
                }
              />
              <PlaceFailure error={place.error} />
            </>
          }
          back={back}
          mayPlace={mayPlace}
          onPlace={(choices) => {
            place.mutate({ ...choices, checkout, lines });
          }}
        />
      </div>
    </StepFrame>
  );
}
