import type { PlacedOrder } from "@lbl/domain/checkout/schemas";
import { useQuery } from "@tanstack/react-query";
import { Link, Navigate, useHydrated, useNavigate } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { useShop } from "../../api/shop-context.ts";
import { useStored } from "../../browser/stored.ts";
import { Breadcrumbs, SHOP_TRAIL } from "../../ui/breadcrumbs.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Loading } from "../../ui/notice.tsx";
import { BasketNotices } from "../basket/basket-notices.tsx";
import { EmptyBasket } from "../basket/empty-basket.tsx";
import { storedOrderFound } from "../basket/order-attempt.ts";
import { usePricedBasket } from "../basket/priced-basket.ts";
import { confirmationOf, orderSearch, storedLastOrder } from "../order/known-orders.ts";
import { isOwn, trackingQuery } from "../order/queries.ts";
import { CheckoutSteps } from "./checkout-steps.tsx";
import { storedDraft } from "./draft.ts";
import { PaymentDialog } from "./payment-dialog.tsx";
import { ResumeOrder } from "./resume-order.tsx";
import type { Step } from "./steps.ts";

const TRAIL = [...SHOP_TRAIL, { name: "Cart", path: "/cart" }];

const heading = (
  <>
    <Breadcrumbs trail={TRAIL} current="Checkout" />
    <h1 className="text-title">Checkout</h1>
  </>
);

/** Leads to the last order, at once if that is still to be paid at PayFast. */
function NothingToCheckOut(): ReactNode {
  const last = useStored(storedLastOrder);
  const { data } = useQuery({
    ...trackingQuery(last?.reference ?? "", last?.key),
    enabled: last !== null,
    refetchOnMount: "always",
  });
  const order = data?.tracking;
  if (last && order && isOwn(order) && order.payment_state === "awaiting_payfast") {
    return <Navigate to="/checkout" search={orderSearch(last)} replace />;
  }
  return (
    <>
      <EmptyBasket level={1} />
      {last && order && (
        <p className="text-center">
          <Link to="/order-confirmation" className="link">
            See your last order, {last.reference}
          </Link>
        </p>
      )}
    </>
  );
}

function NewOrder(props: { step: Step; onPlaced: (placed: PlacedOrder) => void }): ReactNode {
  const { step, onPlaced } = props;
  const { pause_message } = useShop();
  const basket = usePricedBasket(step);
  const draft = useStored(storedDraft);
  // While a found order is being opened, nothing here may lead anywhere else.
  const isLeaving = useStored(storedOrderFound);
  const isEmpty = !isLeaving && basket.lines.length === 0;
  const hasLines = !isLeaving && !isEmpty;
  return (
    <>
      {hasLines && !pause_message && heading}
      <BasketNotices unchecked={basket.unchecked && step !== "review"} />
      {isEmpty && <NothingToCheckOut />}
      {hasLines && pause_message && (
        <EmptyState level={1} title="We are not taking orders right now">
          <p>{pause_message}</p>
          <p>Your cart will be here when we open again.</p>
        </EmptyState>
      )}
      {hasLines && !pause_message && (
        <CheckoutSteps asked={step} {...{ draft, basket, onPlaced }} />
      )}
    </>
  );
}

interface Props {
  step: Step;
  reference?: string;
  orderKey?: string;
}

function Checkout({ step, reference, orderKey }: Props): ReactNode {
  const navigate = useNavigate();
  const [placed, setPlaced] = useState<PlacedOrder>();
  if (placed?.payment) {
    return (
      <>
        {heading}
        <PaymentDialog order={placed.order} payment={placed.payment} />
      </>
    );
  }
  if (placed) {
    return <Navigate {...confirmationOf(placed.order)} replace />;
  }
  if (reference) return <ResumeOrder reference={reference} orderKey={orderKey} />;
  const onPlaced = (made: PlacedOrder): void => {
    setPlaced(made);
    // So that a reload, or Back from PayFast, comes to this order and not to the emptied basket.
    if (made.payment) {
      const state = { placed: made.order.reference };
      void navigate({ to: "/checkout", search: orderSearch(made.order), state, replace: true });
    }
  };
  return <NewOrder step={step} onPlaced={onPlaced} />;
}

export function CheckoutPage(props: Props): ReactNode {
  return (
    <div className="wrap">
      {useHydrated() ? (
        <Checkout {...props} />
      ) : (
        <>
          {heading}
          <Loading>Loading your checkout...</Loading>
        </>
      )}
    </div>
  );
}
