import type { Body } from "@lbl/domain/api/calls";
import { useMutation, type UseMutationResult, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { callStore } from "../../api/store.ts";
import { quoteDraft } from "./draft.ts";
import { asFollowUp, isAlreadyRecorded, newRequestId } from "./sending.tsx";

type Request = Body<"POST /store/quotes">;

interface QuoteRequest {
  request: UseMutationResult<unknown, Error, Request>;
  /** What an earlier try recorded. The next is then sent as its follow-up. */
  recorded: string | undefined;
  /** The draft as it is to be sent. Its id is kept with it, so that a second try counts once. */
  withDraft: (fields: Pick<Request, "service" | "uploads">) => Request;
}

export function useQuoteRequest(onSent?: () => void): QuoteRequest {
  const client = useQueryClient();
  const [recorded, setRecorded] = useState<string>();
  const request = useMutation({
    mutationFn: (body: Request) => callStore(client, "POST /store/quotes", { body }),
    onSuccess() {
      quoteDraft.set(quoteDraft.empty);
      setRecorded(undefined);
      onSent?.();
    },
    onError(error) {
      if (!isAlreadyRecorded(error)) return;
      quoteDraft.set({ ...quoteDraft.get(), request_id: "" });
      setRecorded(error.message);
    },
  });
  const withDraft: QuoteRequest["withDraft"] = (fields) => {
    const typed = quoteDraft.get();
    const draft = { ...typed, request_id: typed.request_id || newRequestId() };
    quoteDraft.set(draft);
    return { ...draft, ...fields, message: recorded ? asFollowUp(draft.message) : draft.message };
  };
  return { request, recorded, withDraft };
}
