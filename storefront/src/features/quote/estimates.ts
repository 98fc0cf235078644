import type { Answer } from "@lbl/domain/api/calls";
import type { Upload } from "@lbl/domain/quote/upload-schemas";
import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { storeQuery } from "../../api/store.ts";
import type { Choices } from "./attachments.ts";

/** The server's figure for these choices. The one before stays until it comes: at first, the upload's own. */
export function useEstimate(
  upload: Upload,
  { color: _color, ...options }: Choices,
): UseQueryResult<Answer<"GET /store/uploads/:id/estimate">> {
  return useQuery({
    ...storeQuery("GET /store/uploads/:id/estimate", { id: upload.id, query: options }),
    placeholderData: (before) => before ?? { estimate: upload.estimate },
    staleTime: 60_000,
  });
}
