import { needsBalance } from "@lbl/domain/order/next-step";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { type ProgressStatus, statusLabel } from "@lbl/domain/order/status";
import { formatRand } from "@lbl/domain/values/rand";
import { toast } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useForm, useWatch } from "react-hook-form";
import { callAdmin } from "../admin-api";
import { TextField } from "../forms/fields";
import { ConfirmDialog, FormDialog, useShowDialog } from "../page/dialog";
import { useOrderAction, useOrdersWrite } from "./order-queries";

const STATUS_FAILURE = "Failed to update order status";
const UNDO_OFFER_MS = 8000;

interface Move {
  status: ProgressStatus;
  waybill_number?: string;
  /** Also opens the buyer's WhatsApp chat, with the message filled in. */
  tell?: boolean;
}

export function needsWaybill({ delivery }: OwnerOrder, status: ProgressStatus): boolean {
  return status === "couriered" && delivery.method !== "free-collection";
}

function asksFirst({ paid, on_deposit }: OwnerOrder, status: ProgressStatus): boolean {
  return on_deposit ? needsBalance(status) : !paid && status !== "pending";
}

function unpaidWarning({ customer_name, amount_due, on_deposit }: OwnerOrder): string {
  if (on_deposit) return `${customer_name} still owes the balance of ${formatRand(amount_due)}.`;
  return `${customer_name} still owes ${formatRand(amount_due)}. An order that has been moved on is never cancelled for being unpaid.`;
}

export function UnpaidDialog({
  order,
  confirm = "Move it on",
  send,
}: {
  order: OwnerOrder;
  confirm?: string;
  send: () => Promise<unknown>;
}): ReactNode {
  return (
    <ConfirmDialog
      title={`${order.reference} is not paid`}
      description={unpaidWarning(order)}
      confirm={confirm}
      failure={STATUS_FAILURE}
      send={send}
    />
  );
}

function statusUpdated({ status, delivery }: OwnerOrder): string {
  return `Order status updated to: ${statusLabel(status, delivery.method)}`;
}

interface WaybillProps {
  order: OwnerOrder;
  send: (waybill_number: string) => Promise<void>;
}

function WaybillDialog({ order, send }: WaybillProps): ReactNode {
  const form = useForm({ defaultValues: { waybill_number: order.waybill_number ?? "" } });
  const typed = useWatch({ control: form.control, name: "waybill_number" });
  return (
    <FormDialog
      form={form}
      title={`Courier ${order.reference}`}
      description={order.paid ? "The buyer sees the waybill number." : unpaidWarning(order)}
      confirm="Courier"
      failure={STATUS_FAILURE}
      disabled={!typed.trim()}
      send={({ waybill_number }) => send(waybill_number)}
    >
      <TextField name="waybill_number" label="Waybill number" autoCapitalize="characters" />
    </FormDialog>
  );
}

function steer(tab: Window, url: string): void {
  tab.location.href = url;
}

interface StatusChange {
  /** Asks first for a missing waybill, and before moving an unpaid order on. */
  move: (move: Move) => void;
  undo: (entry_id: string) => void;
  isPending: boolean;
}

export function useStatusChange(order: OwnerOrder): StatusChange {
  const { reference } = order;
  const show = useShowDialog();
  const status = useOrderAction(reference, "status");
  const undoing = useOrderAction(reference, "undo", "Failed to undo the status");
  const chat = useOrdersWrite(() =>
    callAdmin("POST /admin/shop/orders/:reference/whatsapp", { reference }),
  );

  const undo = (entry_id: string): void => {
    toast.dismiss(entry_id);
    undoing.mutate({ entry_id });
  };

  const change = async (move: Omit<Move, "tell">): Promise<void> => {
    const moved = await status.mutateAsync(move);
    const entry = moved.undo_entry_id;
    // Only the latest change can be undone, so its offer takes the place of the one before.
    if (order.undo_entry_id && order.undo_entry_id !== entry) toast.dismiss(order.undo_entry_id);
    toast.success(statusUpdated(moved), {
      id: entry ?? undefined,
      description: reference,
      duration: UNDO_OFFER_MS,
      action: entry
        ? { label: "Undo", altText: `Undo on ${reference}`, onClick: () => undo(entry) }
        : undefined,
    });
  };

  const send = async ({ tell, ...move }: Move): Promise<void> => {
    if (!tell) return change(move);
    // Phones allow a new tab only during the tap itself, so it is opened first and steered later.
    const tab = window.open();
    if (tab) tab.opener = null;
    try {
      await change(move);
      const { url } = await chat.mutateAsync(undefined);
      steer(tab ?? window, url);
    } catch (error) {
      tab?.close();
      throw error;
    }
  };

  const move = (wanted: Move): void => {
    if (needsWaybill(order, wanted.status) && !wanted.waybill_number?.trim()) {
      const withWaybill = (waybill_number: string): Promise<void> =>
        send({ ...wanted, waybill_number });
      show(<WaybillDialog order={order} send={withWaybill} />);
    } else if (wanted.status !== order.status && asksFirst(order, wanted.status)) {
      show(<UnpaidDialog order={order} send={() => send(wanted)} />);
    } else {
      send(wanted).catch((error: Error) =>
        toast.error(STATUS_FAILURE, { description: error.message }),
      );
    }
  };

  return { move, undo, isPending: status.isPending || undoing.isPending || chat.isPending };
}
