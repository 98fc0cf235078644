import { Button } from "@medusajs/ui";
import type { ReactNode } from "react";
import { callAdmin } from "../admin-api";
import { useOrdersWrite } from "../orders/order-queries";
import { ConfirmDialog, useShowDialog } from "../page/dialog";
import { TAP_TARGET } from "../page/tap-target";

const WAYS = {
  cancel: {
    title: "Cancel this booking?",
    description: "Its label and PIN stop working. The order stays as it is.",
    confirm: "Cancel booking",
  },
  neverMade: {
    title: "Is there no booking in Pudo's portal?",
    description: "If there is one, booking again makes you pay twice.",
    confirm: "There is none",
  },
  settled: {
    title: "Have you settled this booking with Pudo?",
    description: "The shop forgets it, and does not tell Pudo.",
    confirm: "It is settled",
  },
};

export function DropBooking({
  reference,
  way,
}: {
  reference: string;
  way: keyof typeof WAYS;
}): ReactNode {
  const show = useShowDialog();
  const drop = useOrdersWrite(() =>
    callAdmin("DELETE /admin/shop/orders/:reference/booking", {
      reference,
      query: { forget: way === "settled" },
    }),
  );
  const dialog = (
    <ConfirmDialog
      {...WAYS[way]}
      dismiss="Back"
      failure="The booking is still there"
      send={() => drop.mutateAsync(undefined)}
    />
  );
  return (
    <Button variant="secondary" className={TAP_TARGET} onClick={() => show(dialog)}>
      {WAYS[way].confirm}
    </Button>
  );
}
