import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { ArrowLeft, ArrowUpRightOnBox } from "@medusajs/icons";
import { Button, clx, Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link, useLocation, useNavigate } from "react-router-dom";
import { z } from "zod";
import { InvoicesSection } from "../../books/order-invoices";
import { CourierSection } from "../../courier/courier-section";
import { useParcel } from "../../courier/parcel-query";
import { CustomerHistory } from "../../customers/customer-history";
import { OrderReplies } from "../../inbox/reply-sections";
import { OrderMessages } from "../../messages/message-sections";
import { useShowDialog } from "../../page/dialog";
import { PageHeading } from "../../page/page-heading";
import { Fold, ROW } from "../../page/section";
import { TAP_TARGET } from "../../page/tap-target";
import { OrderStatusBadge, PaymentBadge } from "../badges";
import { CancelDialog, DeleteDialog } from "../dialogs/ending-dialogs";
import { Concerns } from "./concerns";
import { CustomerSection, DeliverySection } from "./customer-sections";
import { ItemsSection } from "./items-section";
import { NextStep } from "./next-step";
import { NotesSection } from "./notes-section";
import { PaymentSection } from "./payment-section";
import { RelatedOrders } from "./related-orders";
import { StatusSection } from "./status-section";

const cameFrom = z.object({ listSearch: z.string() }).catch({ listSearch: "" });

function MoreSection({ order, list }: { order: OwnerOrder; list: string }): ReactNode {
  const show = useShowDialog();
  const navigate = useNavigate();
  const button = clx(TAP_TARGET, "w-full");
  const danger = clx(button, "text-ui-fg-error");
  return (
    <Fold title="More" summary="Buyer's page, cancel, delete">
      <div className={clx(ROW, "grid grid-cols-2 gap-2")}>
        <Button asChild variant="secondary" className={button}>
          <a href={order.buyer_url} target="_blank" rel="noreferrer">
            Buyer's page <ArrowUpRightOnBox />
          </a>
        </Button>
        <Button asChild variant="secondary" className={button}>
          <Link to={`/orders/${order.medusa_order_id}`}>Medusa's record</Link>
        </Button>
        {!order.final && (
          <Button
            variant="secondary"
            className={danger}
            onClick={() => show(<CancelDialog order={order} />)}
          >
            Cancel order
          </Button>
        )}
        <Button
          variant="secondary"
          className={danger}
          onClick={() => show(<DeleteDialog order={order} onDeleted={() => void navigate(list)} />)}
        >
          Delete order
        </Button>
      </div>
    </Fold>
  );
}

export function OrderDetail({ order }: { order: OwnerOrder }): ReactNode {
  const list = `/shop-orders${cameFrom.parse(useLocation().state).listSearch}`;
  const parcelFirst = Boolean(useParcel(order.reference).data?.parcel.booking?.trouble);
  return (
    <div className="flex flex-col gap-3">
      <Button asChild variant="transparent" size="small" className={clx(TAP_TARGET, "-my-1.5")}>
        <Link to={list}>
          <ArrowLeft /> Back to Orders
        </Link>
      </Button>
      <Container className="divide-y p-0">
        <PageHeading
          title={order.reference}
          hint={`${order.customer_name} · ${formatDateTime(order.placed_at)}${order.source === "import" ? " · from the old site" : ""}`}
        >
          <OrderStatusBadge order={order} />
          <PaymentBadge order={order} />
        </PageHeading>
        <NextStep order={order} />
        <RelatedOrders order={order} />
      </Container>
      <Concerns order={order} />
      <OrderReplies reference={order.reference} />
      {parcelFirst && <CourierSection order={order} />}
      <div className="grid items-start gap-2 xl:grid-cols-[minmax(0,1fr)_420px] xl:gap-3">
        <div className="flex min-w-0 flex-col gap-2">
          <ItemsSection order={order} />
          <NotesSection order={order} />
          {!parcelFirst && <CourierSection order={order} />}
        </div>
        <div className="flex min-w-0 flex-col gap-2">
          <StatusSection order={order} />
          <PaymentSection order={order} />
          <InvoicesSection order={order} />
          <CustomerSection order={order} />
          <DeliverySection order={order} />
          {!order.erased_at && (
            <Fold title="Customer history" summary="Orders and quotes">
              <CustomerHistory reference={order.reference} />
            </Fold>
          )}
          <Fold title="Messages">
            <OrderMessages reference={order.reference} />
          </Fold>
          <MoreSection order={order} list={list} />
        </div>
      </div>
    </div>
  );
}
