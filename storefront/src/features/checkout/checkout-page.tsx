import type { PlacedOrder } from "@lbl/domain/api/checkout";
import { useQuery } from "@tanstack/react-query";
import { Link, Navigate, useHydrated } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { useShop } from "../../api/shop-context.ts";
import { useStored } from "../../browser/stored.ts";
import { Breadcrumbs, SHOP_TRAIL } from "../../ui/breadcrumbs.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Loading } from "../../ui/notice.tsx";
import { BasketNotices } from "../basket/basket-notices.tsx";
import { EmptyBasket } from "../basket/empty-basket.tsx";
import { useFreshBasket } from "../basket/fresh-basket.ts";
import { confirmationSearch, storedLastOrder } from "../order/last-order.ts";
import { isOwn, trackingQuery } from "../order/queries.ts";
import { CheckoutSteps } from "./checkout-steps.tsx";
import { storedDraft } from "./draft.ts";
import { PaymentDialog } from "./payment-dialog.tsx";
import { ResumeOrder } from "./resume-order.tsx";
import type { Step } from "./steps.ts";

const TRAIL = [...SHOP_TRAIL, { name: "Cart", path: "/cart" }];

/** The browser's Back from PayFast lands here with no key in the URL and nothing in the basket. */
function NothingToCheckOut(): ReactNode {
  const last = useStored(storedLastOrder);
  const { data } = useQuery({
    ...trackingQuery(last?.reference ?? "", last?.key),
    enabled: last !== null,
    refetchOnMount: "always",
  });
  const order = data?.tracking;
  if (last && order && isOwn(order) && order.payment_state === "awaiting_payfast") {
    return <Navigate to="/checkout" search={{ ref: last.reference, key: last.key }} replace />;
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

function NewOrder({ step }: { step: Step }): ReactNode {
  const { pause_message } = useShop();
  const { lines, parcel } = useFreshBasket();
  const draft = useStored(storedDraft);
  const [placed, setPlaced] = useState<PlacedOrder>();

  if (placed?.payment === null) {
    return <Navigate to="/order-confirmation" search={confirmationSearch(placed.order)} replace />;
  }
  if (!placed && !draft.placing && lines.length === 0) {
    return (
      <>
        <BasketNotices />
        <NothingToCheckOut />
      </>
    );
  }
  if (!placed && !draft.placing && pause_message) {
    return (
      <EmptyState level={1} title="We are not taking orders right now">
        <p>{pause_message}</p>
        <p>Your cart will be here when we open again.</p>
      </EmptyState>
    );
  }
  return (
    <>
      <Breadcrumbs trail={TRAIL} current="Checkout" />
      <h1 className="text-title">Checkout</h1>
      <BasketNotices />
      {placed?.payment ? (
        <PaymentDialog order={placed.order} payment={placed.payment} />
      ) : (
        <CheckoutSteps
          asked={step}
          draft={draft}
          basket={lines}
          parcel={parcel}
          onPlaced={setPlaced}
        />
      )}
    </>
  );
}

export function CheckoutPage(props: {
  step: Step;
  reference?: string;
  orderKey?: string;
}): ReactNode {
  const { step, reference, orderKey: key } = props;
  const hydrated = useHydrated();
  if (!hydrated) return <Loading>Loading your checkout...</Loading>;
  return (
    <div className="wrap">
      {reference && key ? <ResumeOrder access={{ reference, key }} /> : <NewOrder step={step} />}
    </div>
  );
}
