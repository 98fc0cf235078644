import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { useState } from "react";

export interface WaybillBox {
  value: string;
  type: (text: string) => void;
}

/** An order's one waybill box. It follows the saved number, so old typing never replaces a newer one. */
export function useWaybill({ reference, waybill_number }: OwnerOrder): WaybillBox {
  const saved = `${reference} ${waybill_number}`;
  const [draft, setDraft] = useState<{ over: string; text: string } | null>(null);
  if (draft && draft.over !== saved) setDraft(null);
  return {
    value: draft?.text ?? waybill_number ?? "",
    type: (text) => setDraft({ over: saved, text }),
  };
}
