import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatRand } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { callAdmin } from "../admin-api";
import { ExplainedInForm, type Once } from "../forms/use-once";
import { FormDialog } from "../page/dialog";
import { chatWithLink } from "./order-link";
import type { Entry } from "./order-values";
import { useShortStock } from "./use-short-stock";

interface Props {
  entry: Entry;
  /** The page's, so that it outlives this dialog: after a lost reply, the same order is found. */
  sendOnce: Once<Entry, OwnerOrder>["send"];
  onMade: (order: OwnerOrder) => void;
}

export function LinkDialog({ entry, sendOnce, onMade }: Props): ReactNode {
  const short = useShortStock();
  const send = async (): Promise<void> => {
    const post = async (request_id: string): Promise<OwnerOrder> => {
      const body = { ...entry.body, request_id, sell_anyway: short.isTold };
      return (await callAdmin("POST /admin/shop/orders", { body })).order;
    };
    const order = await sendOnce(post, entry).catch((error: unknown) => {
      // The page says what the earlier try made.
      if (error instanceof ExplainedInForm) return null;
      return short.explain(error);
    });
    if (!order) return;
    onMade(order);
    // After a slow answer the browser may refuse. The page has the same link as a button.
    window.open(chatWithLink(order), "_blank", "noreferrer");
  };
  const asked = entry.body.delivery
    ? "check their details"
    : "give their details, choose the delivery";
  return (
    <FormDialog
      form={useForm()}
      send={send}
      title={`Send a link for ${formatRand(entry.total)}`}
      description={`The order is made unpaid, and holds its stock. From the link, the buyer can ${asked} and pay.`}
      confirm={short.isTold ? "Order anyway" : "Open WhatsApp"}
      dismiss="Back"
      failure="The order was not confirmed."
    >
      {short.notice}
    </FormDialog>
  );
}
