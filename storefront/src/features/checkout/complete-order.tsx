import { needsBillingAddress } from "@lbl/domain/books/invoice";
import { deliveryObstacle } from "@lbl/domain/delivery/boxes";
import { DELIVERY_WORDING, type DeliveryMethod } from "@lbl/domain/delivery/methods";
import type { OrderAccess } from "@lbl/domain/order/links";
import type { Completion, OwnTracking } from "@lbl/domain/tracking/schemas";
import { formatPhone } from "@lbl/domain/values/phone";
import { type ReactNode, useEffect, useState } from "react";
import { useShop } from "../../api/shop-context.ts";
import { useStored } from "../../browser/stored.ts";
import { OrderDetails } from "../order/order-details.tsx";
import { OrderLines } from "../order/order-lines.tsx";
import { Totals } from "../order/totals.tsx";
import { InvoiceAddress } from "./address-fields.tsx";
import { CustomerStep } from "./customer-step.tsx";
import { startDraftFrom, storedDraft } from "./draft.ts";
import { PlaceForm } from "./place-form.tsx";
import { readBillingAddress, readCustomer, readDelivery, shownDelivery } from "./read-draft.ts";
import { PlaceFailure } from "./review-notices.tsx";
import { useSendDetails } from "./send-details.ts";
import { ShippingStep } from "./shipping-step.tsx";
import { useStepForm } from "./step-form.ts";
import { StepFrame } from "./step-frame.tsx";
import type { Step } from "./steps.ts";
import { Summary } from "./summary.tsx";

interface Props {
  order: OwnTracking;
  completion: Completion;
  access: OrderAccess;
}

const TITLES: Record<Step, string> = {
  customer: "Your Details",
  shipping: "Shipping Information",
  review: "Review Your Order",
};

/** Checkout's own steps, for an order that the owner has made and sent the link to. */
export function CompleteOrder({ order, completion: { methods }, access }: Props): ReactNode {
  const shop = useShop();
  const draft = useStored(storedDraft);
  const [opened] = useState(order);
  useEffect(() => startDraftFrom(opened), [opened]);
  const [asked, setStep] = useState<Step>("customer");
  const complete = useSendDetails(access);

  const chooses = methods.length > 0;
  const customer = readCustomer(draft).data;
  const delivery = chooses ? readDelivery(draft).data : undefined;
  const chosen = chooses
    ? methods.find(({ method }) => method === draft.method)
    : { ...order, method: order.delivery_method };
  const asksAddress = chosen !== undefined && needsBillingAddress(shop, chosen);
  const billing = asksAddress ? readBillingAddress(draft) : undefined;
  const address = useStepForm(draft, billing?.error, () => undefined);
  const obstacleTo = (wanted: DeliveryMethod): string | undefined =>
    methods.find(({ method }) => method === wanted)?.obstacle ??
    deliveryObstacle(wanted, customer?.phone ?? "", [])?.message;

  const step = asked === "review" && chooses && !delivery ? "shipping" : asked;
  const goTo = (next: Step) => (): void => {
    setStep(next);
    window.scrollTo({ top: 0 });
  };
  const totals = (
    <Totals
      {...(chosen ?? { ...order, shipping_total: null })}
      method={chosen && DELIVERY_WORDING[chosen.method].title}
      unknownShipping="Not chosen yet"
    />
  );
  const summary = (
    <Summary lines={order.items} className={step === "review" ? "max-lg:hidden" : ""}>
      {totals}
    </Summary>
  );

  return (
    <StepFrame key={step} title={TITLES[step]} summary={summary}>
      {step === "customer" && (
        <CustomerStep
          draft={draft}
          onTo={chooses ? "Shipping" : "Review"}
          next={goTo(chooses ? "shipping" : "review")}
        />
      )}
      {step === "shipping" && (
        <ShippingStep
          {...{ draft, asksAddress, obstacleTo }}
          price={{ ...order, methods, unit_prices: [], setup_fee: 0, short_of_free_shipping: null }}
          back={goTo("customer")}
          next={goTo("review")}
        />
      )}
      {step === "review" && customer && chosen && (
        <div className="space-y-6">
          <OrderDetails
            customer={{ ...customer, phone: formatPhone(customer.phone) }}
            delivery={delivery ? shownDelivery(delivery, draft) : order.delivery}
            billing={chooses ? billing?.data : null}
            notes={draft.notes}
          />
          {asksAddress && !chooses && (
            <form id="invoice-address" noValidate onSubmit={address.onSubmit}>
              <InvoiceAddress field={address.field} />
            </form>
          )}
          <div className="border-y border-line py-5 lg:hidden">
            <OrderLines lines={order.items} />
            <div className="mt-5">{totals}</div>
          </div>
          <PlaceForm
            total={chosen.total}
            contents={JSON.stringify(order.items)}
            pricing={false}
            placing={complete.isPending}
            notices={<PlaceFailure error={complete.error} />}
            back={goTo(chooses ? "shipping" : "customer")}
            mayPlace={() => {
              document.forms.namedItem("invoice-address")?.requestSubmit();
              return !billing?.error;
            }}
            onPlace={(choices) =>
              complete.mutate({
                ...{ ...choices, customer, delivery, notes: draft.notes },
                billing_address: billing?.data,
                expected_total: chosen.total,
              })
            }
          />
        </div>
      )}
    </StepFrame>
  );
}
