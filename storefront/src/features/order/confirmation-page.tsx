import type { OrderAccess } from "@lbl/domain/order/links";
import type { OwnTracking } from "@lbl/domain/tracking/schemas";
import { Link, Navigate, useHydrated, useLocation } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useStored } from "../../browser/stored.ts";
import { CopyButton } from "../../ui/copy-button.tsx";
import { type Point, StepList } from "../../ui/lists.tsx";
import { Loading } from "../../ui/notice.tsx";
import { PrintArt, SHAPES, Stack } from "../../ui/print-art.tsx";
import { storedLastOrder, useKnownOrder } from "./known-orders.ts";
import { OrderContents } from "./order-contents.tsx";
import { OwnOrder } from "./own-order.tsx";
import { PaymentPanel } from "./payment-panel.tsx";

function nextSteps({ delivery_method }: OwnTracking): Point[] {
  return [
    { title: "Order processing", text: "We e-mail you a confirmation, with a link to your order." },
    {
      title: "Preparing your package",
      text: "That takes 1-2 business days once payment is confirmed, or the lead time of anything made to order.",
    },
    delivery_method === "free-collection"
      ? { title: "Collection", text: "We e-mail you when it is ready to collect." }
      : { title: "Shipping", text: "You get tracking updates by e-mail until it arrives." },
  ];
}

function Confirmation(props: {
  order: OwnTracking;
  access: OrderAccess;
  returned?: number;
}): ReactNode {
  const { order, access } = props;
  const cancelled = order.status === "cancelled";
  return (
    <>
      <div className="plate">
        <div className="wrap flex flex-col items-center py-8 text-center sm:py-12">
          <PrintArt className="mb-4 w-28 text-mist">
            <Stack
              shape={SHAPES.vase}
              fills={["fill-flame", "fill-sun", "fill-mint"]}
              printed={cancelled ? 0 : undefined}
              delay={0}
            />
          </PrintArt>
          <h1 className="text-title">
            {cancelled ? "This order was cancelled" : "Order Placed Successfully!"}
          </h1>
          <p className="mt-3 max-w-full text-mist">
            {!cancelled && `Thank you, ${order.customer.first_name}. `}Your reference is
          </p>
          <p className="mt-3 flex items-center gap-1 rounded-2xl bg-paper py-1 pr-1 pl-5 text-ink [--focus:var(--color-plate)]">
            <strong className="font-display text-2xl tracking-wide">{order.reference}</strong>
            <CopyButton
              compact
              text={order.reference}
              label="Copy reference"
              done={{ title: "Reference copied" }}
            />
          </p>
        </div>
      </div>
      <div className="wrap mt-6 grid grid-cols-1 items-start gap-5 sm:mt-10 lg:grid-cols-2 lg:grid-rows-[auto_1fr]">
        <PaymentPanel {...props} />
        <div className="lg:row-span-2">
          <OrderContents order={order} />
        </div>
        <section className="card">
          {!cancelled && (
            <div className="mb-6">
              <h2 className="mb-5 text-2xl">What Happens Next?</h2>
              <StepList steps={nextSteps(order)} />
            </div>
          )}
          <div className="grid gap-3 sm:grid-cols-2">
            <Link
              to="/track/$reference"
              params={{ reference: order.reference }}
              search={{ key: access.key }}
              className="button button-primary"
            >
              Track your order
            </Link>
            <Link to="/products" className="button button-plain">
              Continue Shopping
            </Link>
          </div>
        </section>
      </div>
    </>
  );
}

/** Shows the order in the URL, or the one that this tab placed, or else the browser's last. */
export function ConfirmationPage(props: {
  reference?: string;
  orderKey?: string;
  returned?: number;
}): ReactNode {
  const hydrated = useHydrated();
  const last = useStored(storedLastOrder);
  const { reference, orderKey: key } = props;
  const placed = useLocation({ select: ({ state }) => state.placed });
  const known = useKnownOrder(reference ?? placed);
  if (!hydrated) {
    return (
      <>
        <h1 className="sr-only">Order Confirmation</h1>
        <Loading>Loading order details...</Loading>
      </>
    );
  }
  const access = reference ? (key ? { reference, key } : known) : (known ?? last);
  if (!access && reference)
    return <Navigate to="/track/$reference" params={{ reference }} replace />;
  if (!access) return <Navigate to="/products" replace />;
  return (
    <OwnOrder access={access}>
      {(order) => <Confirmation order={order} access={access} returned={props.returned} />}
    </OwnOrder>
  );
}
