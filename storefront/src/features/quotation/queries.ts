import { type StoreLookup, storeLookup } from "../../api/store.ts";

export function quotationQuery(
  id: string,
  { key, revision }: { key?: string; revision?: string },
): StoreLookup<"GET /store/quotations/:id"> {
  return storeLookup("GET /store/quotations/:id", { id, query: { key, revision } });
}
