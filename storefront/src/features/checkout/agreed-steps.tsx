import { needsBillingAddress } from "@lbl/domain/books/invoice";
import { deliveryObstacle } from "@lbl/domain/delivery/boxes";
import { DELIVERY_WORDING, type DeliveryMethod } from "@lbl/domain/delivery/methods";
import type { Delivery } from "@lbl/domain/delivery/schemas";
import type { ShownLine } from "@lbl/domain/line/schemas";
import type { Totals as OrderTotals } from "@lbl/domain/order/schemas";
import type { CompleteRequest, Completion } from "@lbl/domain/tracking/schemas";
import { formatPhone } from "@lbl/domain/values/phone";
import type { UseMutationResult } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useShop } from "../../api/shop-context.ts";
import { useStored } from "../../browser/stored.ts";
import { OrderDetails } from "../order/order-details.tsx";
import { OrderLines } from "../order/order-lines.tsx";
import { Totals } from "../order/totals.tsx";
import { InvoiceAddress } from "./address-fields.tsx";
import { CustomerStep } from "./customer-step.tsx";
import { storedDraft } from "./draft.ts";
import { PlaceForm } from "./place-form.tsx";
import {
  readBillingAddress,
  readCompany,
  readCustomer,
  readDelivery,
  shownDelivery,
} from "./read-draft.ts";
import { PlaceFailure } from "./review-notices.tsx";
import { ShippingStep } from "./shipping-step.tsx";
import { useStepForm } from "./step-form.ts";
import { StepFrame } from "./step-frame.tsx";
import type { Step } from "./steps.ts";
import { Summary } from "./summary.tsx";

export type Details = Omit<CompleteRequest, "key" | "accepted_terms">;

interface Props {
  lines: ShownLine[];
  /** Before any delivery is chosen, or with the one that the shop has set. */
  totals: OrderTotals;
  /** The deliveries to choose from. Without any, it is `settled`. */
  methods: Completion["methods"];
  settled?: Delivery;
  /** What is paid first, if not the whole total. */
  deposit?: number;
  action?: string;
  sending: UseMutationResult<void, Error, Details>;
}

const TITLES: Record<Step, string> = {
  customer: "Your Details",
  shipping: "Shipping Information",
  review: "Review Your Order",
};

/** Checkout's own steps, for lines and prices that the owner has set: an order's link, or a quotation. */
export function AgreedSteps(props: Props): ReactNode {
  const { lines, totals: base, methods, settled, deposit, action, sending } = props;
  const shop = useShop();
  const draft = useStored(storedDraft);
  const [asked, setStep] = useState<Step>("customer");

  const chooses = methods.length > 0;
  const customer = readCustomer(draft).data;
  const company = readCompany(draft).data;
  const delivery = chooses ? readDelivery(draft).data : undefined;
  const chosen = chooses
    ? methods.find(({ method }) => method === draft.method)
    : settled && { ...base, method: settled.method };
  const asksAddress = chosen !== undefined && needsBillingAddress(shop, { ...chosen, company });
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
      {...(chosen ?? { ...base, shipping_total: null })}
      method={chosen && DELIVERY_WORDING[chosen.method].title}
      unknownShipping="Not chosen yet"
    />
  );
  const summary = (
    <Summary lines={lines} className={step === "review" ? "max-lg:hidden" : ""}>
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
          price={{
            ...base,
            methods,
            promo_code: null,
            unit_prices: [],
            setup_fee: 0,
            short_of_free_shipping: null,
          }}
          back={goTo("customer")}
          next={goTo("review")}
        />
      )}
      {step === "review" && customer && chosen && (
        <div className="space-y-6">
          <OrderDetails
            customer={{ ...customer, phone: formatPhone(customer.phone) }}
            delivery={delivery ? shownDelivery(delivery, draft) : settled}
            company={company}
            billing={chooses ? billing?.data : null}
            notes={draft.notes}
          />
          {asksAddress && !chooses && (
            <form id="invoice-address" noValidate onSubmit={address.onSubmit}>
              <InvoiceAddress field={address.field} />
            </form>
          )}
          <div className="border-y border-line py-5 lg:hidden">
            <OrderLines lines={lines} />
            <div className="mt-5">{totals}</div>
          </div>
          <PlaceForm
            {...{ deposit, action }}
            total={chosen.total}
            contents={JSON.stringify(lines)}
            pricing={false}
            placing={sending.isPending}
            notices={<PlaceFailure error={sending.error} />}
            back={goTo(chooses ? "shipping" : "customer")}
            mayPlace={() => {
              document.forms.namedItem("invoice-address")?.requestSubmit();
              return !billing?.error;
            }}
            onPlace={(choices) =>
              sending.mutate({
                ...{ ...choices, customer, company, delivery, notes: draft.notes },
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
