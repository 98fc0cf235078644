import { moveReceiptRequest } from "@lbl/domain/money/owner-schemas";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { toast } from "@medusajs/ui";
import type { ReactNode } from "react";
import { callAdmin } from "../../admin-api";
import { TextField } from "../../forms/fields";
import { ConfirmDialog, FormDialog } from "../../page/dialog";
import { useOrdersWrite } from "../order-queries";
import { useRequestForm } from "./request-form";

interface Props {
  order: OwnerOrder;
  /** A receipt, or one of the order's charges. */
  entry: { id: string; amount: number; was_marked?: boolean };
}

const markStays = ({ was_marked }: Props["entry"]): string =>
  was_marked ? " You had marked this amount paid yourself, and that mark stays." : "";

export function VoidReceiptDialog({ order: { reference }, entry }: Props): ReactNode {
  const { id, amount } = entry;
  const undo = useOrdersWrite(() =>
    callAdmin("POST /admin/shop/orders/:reference/receipts/:id/void", { reference, id }),
  );
  return (
    <ConfirmDialog
      title={`Undo payment on ${reference}?`}
      description={`This payment of ${formatRand(amount)} is taken back, and stays in the order's record as undone. No money moves.${markStays(entry)}`}
      confirm="Undo payment"
      failure="There was an error updating the order paid status."
      send={async () => {
        await undo.mutateAsync(undefined);
        toast.success(`Payment undone on ${reference}`);
      }}
    />
  );
}

export function MoveReceiptDialog({ order: { reference }, entry }: Props): ReactNode {
  const { id, amount } = entry;
  const form = useRequestForm(moveReceiptRequest, { reference: "" });
  const move = useOrdersWrite((body: { reference: string }) =>
    callAdmin("POST /admin/shop/orders/:reference/receipts/:id/move", { reference, id, body }),
  );
  return (
    <FormDialog
      form={form}
      title={`Which order does this ${formatRand(amount)} pay?`}
      description={`It is taken off ${reference} and recorded there, with the bank's date.${markStays(entry)}`}
      confirm="Move it"
      failure="The payment was not moved."
      send={async (body) => {
        await move.mutateAsync(body);
        toast.success(`Payment moved to ${moveReceiptRequest.parse(body).reference}`);
      }}
    >
      <TextField
        name="reference"
        label="Order reference"
        placeholder="LBL-K7MQQ"
        autoCapitalize="characters"
      />
    </FormDialog>
  );
}

export function VoidChargeDialog({ order: { reference, charges }, entry }: Props): ReactNode {
  const { id, amount } = entry;
  const isKept = charges.some((charge) => charge.id === id && charge.kind === "kept_excess");
  const undo = useOrdersWrite(() =>
    callAdmin("POST /admin/shop/orders/:reference/charges/:id/void", { reference, id }),
  );
  return (
    <ConfirmDialog
      title={isKept ? "Undo keeping it?" : "Undo the write-off?"}
      description={`${formatRand(amount)} is then ${isKept ? "owed back" : "due"} again.`}
      confirm="Undo it"
      failure="That was not undone."
      send={() => undo.mutateAsync(undefined)}
    />
  );
}
