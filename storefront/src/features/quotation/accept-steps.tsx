import { hasDeposit } from "@lbl/domain/quote/quotation-terms";
import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { type ReactNode, useEffect, useState } from "react";
import { callStore } from "../../api/store.ts";
import { isRefusal } from "../../api/store-error.ts";
import { AgreedSteps, type Details } from "../checkout/agreed-steps.tsx";
import { startDraftFrom, storedDraft } from "../checkout/draft.ts";
import { confirmationOf, rememberAsLast } from "../order/known-orders.ts";
import { goToPayfast } from "../order/payfast.ts";
import type { QuotationProps } from "./quotation-page.tsx";

export function AcceptSteps({ quotation, refresh }: QuotationProps): ReactNode {
  const { id, key, revision, items, total, methods, deposit } = quotation;
  const navigate = useNavigate();
  const [contact] = useState(quotation.contact);
  useEffect(() => {
    const { name, email, phone, company } = contact;
    const [first_name = "", ...rest] = name.split(" ");
    startDraftFrom(
      { first_name, last_name: rest.join(" "), email, phone, started_from: id },
      { name: company },
    );
  }, [contact, id]);

  const sending = useMutation({
    mutationFn: async (
      { delivery = { method: "free-collection" }, ...details }: Details,
      { client },
    ) => {
      const { order, payment } = await callStore(client, "POST /store/quotations/:id/accept", {
        id,
        body: { ...details, delivery, key, revision, accepted_terms: true },
      });
      rememberAsLast(order);
      await navigate({ ...confirmationOf(order), replace: true });
      storedDraft.set(storedDraft.empty);
      void refresh();
      if (payment?.method === "payfast") goToPayfast(order, payment);
    },
    // It may have been revised, or accepted by an earlier try, and the page then says so.
    onError: (error) => (isRefusal(error) && error.status === 409 ? refresh() : undefined),
  });

  return (
    <AgreedSteps
      {...{ methods, sending }}
      lines={items}
      totals={{ item_total: total, discount_total: 0, shipping_total: 0, total }}
      deposit={hasDeposit(quotation) ? deposit : undefined}
      action="Accept"
    />
  );
}
