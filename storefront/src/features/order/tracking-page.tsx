import { DELIVERY_WORDING } from "@lbl/domain/delivery/methods";
import type { Tracking } from "@lbl/domain/tracking/schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { useQuery } from "@tanstack/react-query";
import { ClientOnly, Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Facts } from "../../ui/lists.tsx";
import { Notice } from "../../ui/notice.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { Price } from "../../ui/price.tsx";
import { DateTime } from "./date-time.tsx";
import { DispatchNote } from "./dispatch-note.tsx";
import { useKnownOrder } from "./known-orders.ts";
import { useLiveOrder } from "./live-order.ts";
import { OrderAgain } from "./order-again.tsx";
import { OrderContents } from "./order-contents.tsx";
import { OrderNotFound } from "./order-missing.tsx";
import { PaymentPanel } from "./payment-panel.tsx";
import { isOwn, trackingQuery } from "./queries.ts";
import { ProgressArt, StatusBadge, Timeline } from "./timeline.tsx";

const CompleteOrder = onDemand(
  async () => (await import("../checkout/complete-order.tsx")).CompleteOrder,
  <Notice tone="bad">
    The form could not be loaded. Please check your connection and reload the page.
  </Notice>,
);

const OrderReviews = onDemand(
  async () => (await import("../review/order-reviews.tsx")).OrderReviews,
  <Notice tone="bad">The review form could not be loaded. Please reload the page.</Notice>,
);

function paymentOf({ replacement, paid, may_start }: Tracking): string {
  if (replacement) return "Free replacement";
  if (paid) return "Paid";
  return may_start ? "Paid in part" : "Not paid";
}

export function TrackingPage({
  reference,
  orderKey,
}: {
  reference: string;
  orderKey?: string;
}): ReactNode {
  const shop = useShop();
  // The server knows only the URL. The browser may have the key from when the order was placed.
  const byUrl = useQuery(trackingQuery(reference, orderKey)).data?.tracking;
  const remembered = useKnownOrder(reference)?.key;
  const key = byUrl && isOwn(byUrl) ? orderKey : (remembered ?? orderKey);
  const live = useLiveOrder(reference, key).data;
  const order = live === undefined ? byUrl : live?.tracking;
  if (!order) return <OrderNotFound />;
  if (key && isOwn(order) && order.completion) {
    return (
      <div className="wrap mt-6 min-h-dvh sm:mt-10">
        <h1 className="text-title">
          Complete order <span className="whitespace-nowrap">{order.reference}</span>
        </h1>
        <p className="mt-2 mb-6 wrap-anywhere text-muted">
          {order.items.map(({ quantity, title }) => `${quantity} × ${title}`).join(", ")}, for{" "}
          <Price rand={order.item_total - order.discount_total} />.
          {order.pay_by && (
            <>
              {" "}
              We hold it until <DateTime iso={order.pay_by} />.
            </>
          )}
        </p>
        <ClientOnly>
          <CompleteOrder order={order} completion={order.completion} access={{ reference, key }} />
        </ClientOnly>
      </div>
    );
  }
  return (
    <>
      <div className="plate">
        <div className="wrap flex items-center justify-between gap-4 py-8 sm:py-10">
          <div className="min-w-0">
            <p className="eyebrow text-sun">Live tracking</p>
            <h1 className="mt-2 text-title">
              Order <span className="whitespace-nowrap">{order.reference}</span>
            </h1>
            <p role="status" className="mt-4 flex">
              <StatusBadge order={order} />
            </p>
          </div>
          <ProgressArt status={order.status} />
        </div>
      </div>
      <div className="wrap mt-6 grid grid-cols-1 items-start gap-5 sm:mt-10 lg:grid-cols-2">
        <div className="space-y-5">
          {order.delivery_method === "free-collection" && order.status === "couriered" && (
            <Notice tone="good" title={`Collect it at ${shop.collection_address}`}>
              {shop.hours}
            </Notice>
          )}
          {key && isOwn(order) && <PaymentPanel order={order} access={{ reference, key }} />}
          {key && isOwn(order) && order.reviewable.length > 0 && (
            <div id="reviews">
              <OrderReviews access={{ reference, key }} items={order.reviewable} />
            </div>
          )}
          <section className="card">
            <h2 className="mb-5 text-2xl">Order Timeline</h2>
            <DispatchNote
              date={order.expected_dispatch}
              method={order.delivery_method}
              paid={order.may_start || order.status !== "pending"}
              className="mb-5 rounded-2xl bg-sand p-4"
            />
            <Timeline order={order} />
          </section>
        </div>
        <div className="space-y-5">
          <div className="card py-3 sm:py-4">
            <Facts
              rows={[
                ["Customer", order.customer_name],
                ["Placed", <DateTime key="placed" iso={order.placed_at} />],
                ["Total", formatRand(order.total)],
                ["Payment", paymentOf(order)],
                ["Delivery", DELIVERY_WORDING[order.delivery_method].title],
                ["Waybill", order.waybill_number],
              ]}
            />
          </div>
          <OrderContents order={order} />
          {isOwn(order) && <OrderAgain order={order} />}
          {!isOwn(order) && (
            <p className="px-2 text-sm text-muted">
              Is this your order? The link in your confirmation e-mail shows its delivery details,
              and lets you pay.{" "}
              <Link to="/track" hash="links" className="link">
                Get that link again
              </Link>
            </p>
          )}
        </div>
      </div>
    </>
  );
}
