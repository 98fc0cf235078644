import type { CustomPrint } from "@lbl/domain/custom-print/schemas";
import { storeLookup, type StoreQuery } from "../../api/store.ts";

export function customPrintQuery(
  id: number,
  key: string | undefined,
): StoreQuery<{ custom_print: CustomPrint; expected_dispatch: string } | null> {
  return storeLookup(`/store/custom-prints/${id}`, { key });
}
