import { SERVICE_IDS, SERVICE_TITLES } from "@lbl/domain/quote/services";
import { LIMITS } from "@lbl/domain/values/limits";
import type { Issue } from "@lbl/domain/values/shop-error";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { flushSync } from "react-dom";
import { explain, StoreError } from "../../api/store-error.ts";
import { useStored } from "../../browser/stored.ts";
import { Button } from "../../ui/button.tsx";
import { SelectField, TextArea } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { toast } from "../../ui/toast.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";
import { AttachmentList } from "./attachment-list.tsx";
import { useAttachments } from "./attachments.ts";
import { ContactFields } from "./contact-fields.tsx";
import { type QuoteDraft, quoteDraft } from "./draft.ts";
import { DropZone } from "./drop-zone.tsx";
import { isAlreadyRecorded, RecordedNotice, SEND_CHANGES } from "./sending.tsx";
import { useQuoteRequest } from "./use-quote-request.ts";

const REQUIRED = ["name", "email", "message"] as const;

/** `service` is the one that a link asked for. It stands until another is chosen. */
export function QuoteForm({ service }: { service?: string }): ReactNode {
  const attachments = useAttachments();
  const typed = useStored(quoteDraft);
  const [chosen, setChosen] = useState<string>();
  const [issues, setIssues] = useState<Issue[]>([]);
  const values = { service: chosen ?? SERVICE_IDS.find((id) => id === service) ?? "", ...typed };
  const { request, recorded, withDraft } = useQuoteRequest();
  const uploading = attachments.list.some(({ upload, failure }) => !upload && !failure);
  const failed = attachments.list.find(({ failure }) => failure);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const pointOut = (found: Issue[]): void => {
      flushSync(() => setIssues(found));
      form.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    };
    const missing = REQUIRED.filter((name) => !values[name].trim());
    pointOut(missing.map((path) => ({ path, message: "Required" })));
    if (missing.length > 0) return;
    if (failed) {
      const description = "Remove it or try it again, then send your request.";
      return toast({ title: `${failed.file.name} was not uploaded`, description, failed: true });
    }

    const uploads = attachments.list.flatMap(({ upload, choices }) =>
      upload ? { id: upload.id, ...choices } : [],
    );
    try {
      await request.mutateAsync(withDraft({ service: values.service, uploads }));
    } catch (error) {
      if (isAlreadyRecorded(error)) return request.reset();
      const found = error instanceof StoreError ? error.issues : [];
      pointOut(found);
      // A form left open for days has lost its uploads, but still holds the files.
      for (const [index, attachment] of attachments.list.entries()) {
        if (found.some(({ path }) => path === `uploads.${index}.id`)) attachments.retry(attachment);
      }
      const description = "There was an error submitting your request. Please try again.";
      return toast({ title: "Error", description, failed: true });
    }
    setChosen("");
    attachments.clear();
    const description = "We'll get back to you as soon as possible.";
    toast({ title: "Quote Request Submitted!", description });
    form.scrollIntoView();
  }

  const action = recorded ? SEND_CHANGES : "Submit Request";
  const field = (name: keyof QuoteDraft | "service") => ({
    name,
    value: values[name],
    error: issues.find(({ path }) => path === name)?.message,
    onChange: ({ target }: { target: { value: string } }) => {
      if (name === "service") setChosen(target.value);
      else quoteDraft.set({ ...typed, [name]: target.value });
      setIssues(issues.filter(({ path }) => path !== name));
      if (!request.isPending) request.reset();
    },
  });

  return (
    <form noValidate aria-labelledby="quote-form" className="card" onSubmit={submit}>
      <h2 id="quote-form" className="mb-5 text-section">
        Request a Quote
      </h2>
      {request.isSuccess && (
        <Notice tone="good" title="Thank you. We have your request." className="mb-5">
          We will e-mail you a price, with a link to order.
        </Notice>
      )}
      <WhenReady>
        <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-2">
          <ContactFields field={field} />
          <SelectField label="Service" {...field("service")}>
            <option value="">Select a service</option>
            {SERVICE_IDS.map((id) => (
              <option key={id} value={id}>
                {SERVICE_TITLES[id]}
              </option>
            ))}
          </SelectField>
        </div>
        <TextArea
          label="Message"
          required
          rows={4}
          maxLength={LIMITS.description}
          hint="What is it for, and when do you need it?"
          {...field("message")}
        />
        <DropZone
          label="Upload files (optional)"
          promise="A 3D model gets an instant estimate."
          kinds="STL, OBJ, 3MF, ZIP, STEP, PDF, JPG or PNG"
          onFiles={attachments.add}
        />
        <AttachmentList attachments={attachments} />
        {request.error && !issues.some(({ path }) => path in values) && (
          <Notice tone="bad" className="mt-5">
            {explain(request.error)}
          </Notice>
        )}
        {recorded && <RecordedNotice message={recorded} className="mt-5" />}
        <Button type="submit" busy={uploading || request.isPending} className="mt-6 max-sm:w-full">
          {request.isPending ? "Submitting..." : uploading ? "Uploading..." : action}
        </Button>
      </WhenReady>
    </form>
  );
}
