import { needsBillingAddress } from "@lbl/domain/books/invoice";
import { totalsFor } from "@lbl/domain/checkout/basket-price";
import type { PlacedOrder } from "@lbl/domain/checkout/schemas";
import { deliveryObstacle } from "@lbl/domain/delivery/boxes";
import { useNavigate } from "@tanstack/react-router";
import { type ReactNode, useEffect } from "react";
import { useShop } from "../../api/shop-context.ts";
import type { PricedBasket } from "../basket/priced-basket.ts";
import { CustomerStep } from "./customer-step.tsx";
import type { Draft } from "./draft.ts";
import { readBillingAddress, readCompany, readCustomer, readDelivery } from "./read-draft.ts";
import { ReviewStep } from "./review-step.tsx";
import { ShippingStep } from "./shipping-step.tsx";
import { StepFrame } from "./step-frame.tsx";
import { StepIndicator } from "./step-indicator.tsx";
import type { Step } from "./steps.ts";
import { BasketSummary } from "./summary.tsx";

interface Props {
  /** The step in the URL. An earlier one shows in its place while that is unfinished. */
  asked: Step;
  draft: Draft;
  basket: PricedBasket;
  onPlaced: (placed: PlacedOrder) => void;
}

const searchFor = (step: Step): { step?: Step } => (step === "customer" ? {} : { step });

export function CheckoutSteps({ asked, draft, basket, onPlaced }: Props): ReactNode {
  const { parcel } = basket;
  const navigate = useNavigate();
  const customer = readCustomer(draft).data;
  const company = readCompany(draft).data;
  const delivery = readDelivery(draft).data;
  const { total } = totalsFor(basket.price, draft.method);
  const asksAddress = needsBillingAddress(useShop(), { method: draft.method, total, company });
  const billing = asksAddress ? readBillingAddress(draft).data : null;
  let step = asked;
  const blocked = customer && delivery && deliveryObstacle(delivery.method, customer.phone, parcel);
  if (step === "review" && (!delivery || blocked || billing === undefined)) step = "shipping";
  if (!customer || company === undefined) step = "customer";

  useEffect(() => {
    if (step !== asked) void navigate({ to: "/checkout", search: searchFor(step), replace: true });
  }, [step, asked, navigate]);

  const goTo = (next: Step) => () => void navigate({ to: "/checkout", search: searchFor(next) });
  const summary = <BasketSummary basket={basket} method={draft.method} />;
  return (
    <>
      <StepIndicator current={step} />
      {step === "customer" && (
        <StepFrame title="Customer Information" summary={summary}>
          <CustomerStep draft={draft} next={goTo("shipping")} />
        </StepFrame>
      )}
      {step === "shipping" && (
        <StepFrame title="Shipping Information" summary={summary}>
          <ShippingStep
            draft={draft}
            price={basket.price}
            asksAddress={asksAddress}
            obstacleTo={(method) =>
              deliveryObstacle(method, customer?.phone ?? "", parcel)?.message
            }
            back={goTo("customer")}
            next={goTo("review")}
          />
        </StepFrame>
      )}
      {step === "review" && customer && delivery && (
        <ReviewStep
          {...{ draft, basket, customer, company, delivery, billing, onPlaced }}
          back={goTo("shipping")}
        />
      )}
    </>
  );
}
