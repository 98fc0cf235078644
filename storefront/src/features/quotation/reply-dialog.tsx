import { LIMITS } from "@lbl/domain/values/limits";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { callStore } from "../../api/store.ts";
import { explain, isRefusal } from "../../api/store-error.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { TextArea } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { AttachmentList } from "../quote/attachment-list.tsx";
import { useAttachments } from "../quote/attachments.ts";
import { DropZone } from "../quote/drop-zone.tsx";
import type { QuotationProps } from "./quotation-page.tsx";

interface Props extends QuotationProps {
  kind: "change" | "decline";
  title: string;
  onClose: () => void;
}

export function ReplyDialog({ quotation, refresh, kind, title, onClose }: Props): ReactNode {
  const { id, key, revision, state } = quotation;
  const isChange = kind === "change";
  const [message, setMessage] = useState(
    state === "open" || quotation.change_asked ? "" : "Please renew this quotation.",
  );
  const [tried, setTried] = useState(false);
  const attachments = useAttachments();
  const uploading = attachments.list.some(({ upload, failure }) => !upload && !failure);
  const failed = attachments.list.find(({ failure }) => failure);
  const isBlank = isChange && !message.trim();

  const reply = useMutation({
    mutationFn: (_: undefined, { client }) => {
      const uploads = attachments.list.flatMap(({ upload, choices }) =>
        upload ? { id: upload.id, ...choices } : [],
      );
      return isChange
        ? callStore(client, "POST /store/quotations/:id/change", {
            id,
            body: { key, message, uploads },
          })
        : callStore(client, "POST /store/quotations/:id/decline", {
            id,
            body: { key, message, revision },
          });
    },
    onSuccess: async () => {
      await refresh();
      onClose();
      window.scrollTo({ top: 0 });
    },
    onError: (error) =>
      isRefusal(error) && error.status === 409 && !isChange ? refresh() : undefined,
  });

  return (
    <Dialog title={title} onClose={onClose}>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          setTried(true);
          if (!isBlank && !failed) reply.mutate(undefined);
        }}
      >
        <TextArea
          label={isChange ? "Your message" : "Your reason (optional)"}
          rows={4}
          maxLength={isChange ? LIMITS.description : LIMITS.notes}
          hint={
            isChange ? "Another quantity, material or date, or a new version of a part." : undefined
          }
          error={tried && isBlank ? "Say what you would like changed." : undefined}
          value={message}
          onChange={({ target }) => setMessage(target.value)}
        />
        {isChange && (
          <>
            <DropZone
              label="New files (optional)"
              promise="We keep the earlier ones too."
              kinds="A model, a drawing or a photo"
              onFiles={attachments.add}
            />
            <AttachmentList attachments={attachments} />
          </>
        )}
        {tried && failed && (
          <Notice tone="bad" className="mt-4">
            {failed.file.name} was not uploaded. Remove it or try it again.
          </Notice>
        )}
        {reply.error && (
          <Notice tone="bad" className="mt-4">
            {explain(reply.error)}
          </Notice>
        )}
        <Button type="submit" busy={uploading || reply.isPending} className="mt-5 w-full">
          {isChange ? "Send" : "Decline this quotation"}
        </Button>
      </form>
    </Dialog>
  );
}
