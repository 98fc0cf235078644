import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { toast } from "@medusajs/ui";
import type { ComponentProps, ReactNode } from "react";
import { useForm, useWatch } from "react-hook-form";
import { callAdmin } from "../../admin-api";
import { BookingNotice } from "../../courier/booking-notice";
import { type ConfirmDialog, FormDialog } from "../../page/dialog";
import { useOrderAction, useOrdersWrite } from "../order-queries";
import { RadioField } from "./radio-field";

const GOODS = [
  { value: "returned", label: "Yes, they came back", description: "They go back into stock." },
  { value: "gone", label: "No, they are gone", description: "They stay out of stock." },
];

type Ending = { goods_returned?: boolean };

type EndingProps = Omit<ComponentProps<typeof ConfirmDialog>, "send"> & {
  order: OwnerOrder;
  end: (ending: Ending) => Promise<unknown>;
};

/** Says what becomes of the stock and the money, and asks after goods that have left. */
function EndingDialog({ order, end, description, ...wording }: EndingProps): ReactNode {
  const form = useForm({ defaultValues: { goods: "" } });
  const goods = useWatch({ control: form.control, name: "goods" });
  const asks = order.goods_have_left && !order.final;
  const held = order.final ? order.amount_owed_back : order.amount_received - order.amount_refunded;
  const sentences = [
    description,
    !order.final && !asks && "Its stock goes back on sale.",
    held > 0 && `You will owe ${order.customer_name} a refund of ${formatRand(held)}.`,
  ];
  return (
    <FormDialog
      {...wording}
      form={form}
      description={sentences.filter(Boolean).join(" ")}
      dismiss="Keep order"
      danger
      disabled={asks && !goods}
      send={() => end({ goods_returned: asks ? goods === "returned" : undefined })}
    >
      <BookingNotice reference={order.reference}>
        This does not cancel it: do that afterwards, under Parcel or from Today.
      </BookingNotice>
      {asks && <RadioField name="goods" label="Did the goods come back?" options={GOODS} />}
    </FormDialog>
  );
}

export function CancelDialog({ order }: { order: OwnerOrder }): ReactNode {
  const status = useOrderAction(order.reference, "status");
  return (
    <EndingDialog
      order={order}
      title={`Cancel ${order.reference}?`}
      description="This cannot be undone."
      confirm="Cancel order"
      failure="Failed to update order status"
      end={async (ending) => {
        await status.mutateAsync({ status: "cancelled", ...ending });
        toast.success("Order cancelled");
      }}
    />
  );
}

interface DeleteProps {
  order: OwnerOrder;
  onDeleted?: () => void;
}

export function DeleteDialog({ order, onDeleted }: DeleteProps): ReactNode {
  const remove = useOrdersWrite(async (ending: Ending) => {
    const { reference } = order;
    const { amount_owed_back } = (
      await callAdmin("DELETE /admin/shop/orders/:reference", { reference, query: ending })
    ).order;
    const description =
      amount_owed_back > 0
        ? `It stays in sight until you have refunded ${formatRand(amount_owed_back)}.`
        : undefined;
    toast.success("Order deleted", { description });
    onDeleted?.();
  });
  return (
    <EndingDialog
      order={order}
      title={`Delete ${order.reference}?`}
      description={`The order is ${order.final ? "" : "cancelled, and "}hidden from your lists and from tracking. This cannot be undone.`}
      confirm="Delete order"
      failure="There was an error deleting the order."
      end={remove.mutateAsync}
    />
  );
}
