import type { Answer } from "@lbl/domain/api/calls";
import type { Upload } from "@lbl/domain/quote/upload-schemas";
import { keepPreviousData, useQuery, type UseQueryResult } from "@tanstack/react-query";
import { storeQuery } from "../../api/store.ts";
import { type Choices, USUAL_CHOICES } from "./attachments.ts";

/** The server's figure for these choices. The one before stays until it comes. */
export function useEstimate(
  upload: Upload,
  choices: Choices,
): UseQueryResult<Answer<"GET /store/uploads/:id/estimate">> {
  const queryFor = ({ color: _color, ...options }: Choices) =>
    storeQuery("GET /store/uploads/:id/estimate", { id: upload.id, query: options });
  const query = queryFor(choices);
  const isUsual = String(query.queryKey) === String(queryFor(USUAL_CHOICES).queryKey);
  return useQuery({
    ...query,
    initialData: isUsual ? { estimate: upload.estimate } : undefined,
    placeholderData: keepPreviousData,
    staleTime: 60_000,
  });
}
