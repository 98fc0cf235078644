import type { OrderAccess } from "@lbl/domain/order/links";
import type { CompleteRequest } from "@lbl/domain/tracking/schemas";
import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { callStore } from "../../api/store.ts";
import { rememberOrder } from "../order/known-orders.ts";
import { goToPayfast } from "../order/payfast.ts";
import { trackingQuery } from "../order/queries.ts";
import { storedDraft } from "./draft.ts";

type Details = Omit<CompleteRequest, "key" | "accepted_terms">;

/** After a lost reply the page follows the order by itself, and offers to pay from there. */
export function useSendDetails(access: OrderAccess): UseMutationResult<void, Error, Details> {
  const { reference, key } = access;
  return useMutation({
    mutationFn: async (details: Details, { client }) => {
      const { payment } = await callStore(client, "POST /store/tracking/:reference/details", {
        reference,
        body: { ...details, key, accepted_terms: true },
      });
      rememberOrder(access);
      if (payment?.method === "payfast") goToPayfast(access, payment);
      await client.invalidateQueries({ queryKey: trackingQuery(reference, key).queryKey });
      storedDraft.set(storedDraft.empty);
      window.scrollTo({ top: 0 });
    },
  });
}
