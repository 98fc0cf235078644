import { type StoreLookup, storeLookup } from "../../api/store.ts";

export function customPrintQuery(
  id: number,
  key: string | undefined,
): StoreLookup<"GET /store/custom-prints/:id"> {
  return storeLookup("GET /store/custom-prints/:id", { id, query: { key } });
}
