import type { GalleryModel } from "@lbl/domain/gallery/schemas";
import { type QueryClient, useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from "react";
import { callStore } from "../../api/store.ts";
import { isRefusal, StoreError } from "../../api/store-error.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { TextArea, TextField } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { toast } from "../../ui/toast.tsx";
import {
  asFollowUp,
  isAlreadyRecorded,
  newRequestId,
  RecordedNotice,
  SEND_CHANGES,
} from "../quote/sending.tsx";
import { galleryQuery } from "./queries.ts";

const TYPED = ["name", "email", "phone", "message"];

type Fields = Record<
  "name" | "email" | "phone" | "message" | "request_id" | "model" | "model_link",
  string
>;

/** A model that has left the gallery meanwhile is named in the message, so the request is not lost. */
async function sendRequest(client: QueryClient, id: string, form: FormData): Promise<void> {
  // Safe: these are the form's fields, and none is a file.
  const { model, model_link, ...typed } = Object.fromEntries(form) as Fields;
  try {
    await callStore(client, "POST /store/quotes", { body: { ...typed, gallery_model_id: id } });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const { models } = await client.query({ ...galleryQuery, staleTime: 0 });
    if (models.some((known) => known.id === id)) throw error;
    const message = [model, model_link, typed.message].join("\n");
    await callStore(client, "POST /store/quotes", { body: { ...typed, message } });
  }
}

interface Props {
  model: GalleryModel;
  onClose: () => void;
}

/** The server checks what is typed, which keeps its validators out of this page's script. */
export function QuoteDialog({ model, onClose }: Props): ReactNode {
  const client = useQueryClient();
  const form = useRef<HTMLFormElement>(null);
  const [requestId, setRequestId] = useState(newRequestId);
  const [recorded, setRecorded] = useState<string>();
  const { mutate, error, isPending } = useMutation({
    mutationFn: (fields: FormData) => sendRequest(client, model.id, fields),
    onError: (failure) => {
      if (!isAlreadyRecorded(failure)) return;
      setRecorded(failure.message);
      setRequestId(newRequestId());
    },
    onSuccess: () => {
      onClose();
      toast({
        title: "Quote request sent!",
        description: "We'll get back to you as soon as possible.",
      });
    },
  });
  useEffect(() => {
    form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [error]);

  const issues = error instanceof StoreError ? error.issues : [];
  const field = (name: string): { name: string; error?: string } => ({
    name,
    error: issues.find(({ path }) => path === name)?.message,
  });
  const send = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    // Safe: it is a text area.
    if (recorded) fields.set("message", asFollowUp(fields.get("message") as string));
    if (!isPending) mutate(fields);
  };

  return (
    <Dialog title="Get a Free Quote" onClose={onClose}>
      <p className="-mt-2 mb-4 text-muted">
        For <strong className="text-ink">{model.title}</strong> by {model.designer}
      </p>
      <form ref={form} noValidate onSubmit={send}>
        <input type="hidden" name="model" value={model.title} />
        <input type="hidden" name="model_link" value={model.link} />
        <input type="hidden" name="request_id" value={requestId} />
        <TextField label="Name" autoComplete="name" required {...field("name")} />
        <TextField label="Email" type="email" autoComplete="email" required {...field("email")} />
        <TextField label="Phone (optional)" type="tel" autoComplete="tel" {...field("phone")} />
        <TextArea
          label="Message (optional)"
          hint="Size, colour, how many, and when you need it."
          {...field("message")}
        />
        {recorded && <RecordedNotice message={recorded} className="mb-4" />}
        {error && !isAlreadyRecorded(error) && !issues.some(({ path }) => TYPED.includes(path)) && (
          <Notice tone="bad" title="Error" className="mb-4">
            <p>Failed to send your request. Please try again.</p>
            <p className="text-sm">{error.message}</p>
          </Notice>
        )}
        <Button type="submit" className="mt-2 w-full" busy={isPending}>
          {isPending ? "Sending…" : recorded ? SEND_CHANGES : "Send Request"}
        </Button>
      </form>
    </Dialog>
  );
}
