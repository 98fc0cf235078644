import type { Body } from "@lbl/domain/api/calls";
import { BOX_SIZES, BOXES } from "@lbl/domain/delivery/boxes";
import type { Parcel } from "@lbl/domain/delivery/courier-schemas";
import { UNLISTED_LOCKER } from "@lbl/domain/delivery/locker-schemas";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatPhone } from "@lbl/domain/values/phone";
import { Alert, Button, clx, Copy, Text } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { callAdmin } from "../admin-api";
import { addressLines } from "../orders/detail/customer-sections";
import { useOrdersWrite } from "../orders/order-queries";
import { UnpaidDialog } from "../orders/status-change";
import { Choice } from "../page/choice";
import { useShowDialog } from "../page/dialog";
import { Loaded } from "../page/loaded";
import { Fold, ROW } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { BookingStatus } from "./booking-status";
import { useParcel } from "./parcel-query";

const BOX_OPTIONS = Object.fromEntries(
  BOX_SIZES.map((size) => [
    size,
    `${size}: ${BOXES[size].cm.join(" x ")} cm, ${BOXES[size].kg} kg`,
  ]),
);

interface Props {
  order: OwnerOrder;
  parcel: Parcel;
}

function suggestion({ suggested_box, measured }: Parcel): string {
  if (!suggested_box) return "By the products' sizes and weights, this fits no box.";
  return measured
    ? `Smallest box: ${BOX_OPTIONS[suggested_box]}.`
    : `Measure the parcel: a product has no size or weight. It needs ${suggested_box} or larger.`;
}

function BookingForm({ order, parcel }: Props): ReactNode {
  const [chosen, setChosen] = useState<string>(
    (parcel.measured ? parcel.suggested_box : null) ?? "",
  );
  const show = useShowDialog();
  const box = BOX_SIZES.find((size) => size === chosen);
  const book = useOrdersWrite(
    (body: Body<"POST /admin/shop/orders/:reference/booking">) =>
      callAdmin("POST /admin/shop/orders/:reference/booking", { reference: order.reference, body }),
    "The booking did not go through",
  );
  return (
    <>
      <Choice label="Box" value={chosen} options={BOX_OPTIONS} onChange={setChosen} />
      <Button
        className={TAP_TARGET}
        disabled={!box}
        isLoading={book.isPending}
        onClick={() => {
          if (!box) return;
          if (!order.on_deposit) return book.mutate({ box });
          show(
            <UnpaidDialog
              order={order}
              confirm="Book anyway"
              send={() => Promise.resolve(book.mutate({ box }))}
            />,
          );
        }}
      >
        Book with Pudo
      </Button>
    </>
  );
}

/** One field at a time, as Pudo's own form asks for them. */
function DetailsToCopy({ order }: { order: OwnerOrder }): ReactNode {
  const { customer_name, customer, delivery } = order;
  const details = [
    customer_name,
    formatPhone(customer.phone),
    customer.email,
    ...addressLines(delivery),
  ];
  return (
    <ul aria-label="Booking details">
      {details.map(
        (detail, at) =>
          detail && (
            <li key={at} className="flex items-center justify-between gap-3">
              <Text size="small">{detail}</Text>
              <Copy
                content={detail}
                aria-label={`Copy ${detail}`}
                className={clx(TAP_TARGET, "flex items-center justify-center")}
              />
            </li>
          ),
      )}
    </ul>
  );
}

function ParcelWork({ order, parcel }: Props): ReactNode {
  if (parcel.booking) return <BookingStatus order={order} booking={parcel.booking} />;
  if (order.final || order.goods_have_left) return <Text size="small">Nothing to book.</Text>;
  const { delivery } = order;
  return (
    <>
      {delivery.method === "locker-to-locker" && delivery.locker.code === UNLISTED_LOCKER && (
        <Alert variant="warning">
          The shop had no locker list, so the buyer typed this locker's name. Check it before you
          book.
        </Alert>
      )}
      <Text size="small">{suggestion(parcel)}</Text>
      {parcel.can_book ? (
        <BookingForm order={order} parcel={parcel} />
      ) : (
        <DetailsToCopy order={order} />
      )}
    </>
  );
}

export function CourierSection({ order }: { order: OwnerOrder }): ReactNode {
  const isSent = order.delivery.method !== "free-collection";
  const query = useParcel(order.reference);
  // An order that was changed to collection keeps the booking that it had.
  const booking = query.data?.parcel.booking;
  if (!isSent && !booking) return null;
  const isUnderWay = booking ? !order.delivered && !order.final : order.status === "packed";
  return (
    <Fold
      title="Parcel"
      summary={order.waybill_number}
      needed={isUnderWay || Boolean(booking?.trouble)}
    >
      <Loaded query={query}>
        {({ parcel }) => (
          <div className={clx(ROW, "flex flex-col gap-3 wrap-anywhere")}>
            <ParcelWork order={order} parcel={parcel} />
          </div>
        )}
      </Loaded>
    </Fold>
  );
}
