import { noteRequest } from "@lbl/domain/order/owner-requests";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { clx, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { callAdmin } from "../../admin-api";
import { ParagraphsField } from "../../forms/fields";
import { RecordedNotice } from "../../forms/recorded-notice";
import { useOnce } from "../../forms/use-once";
import { AsideButton } from "../../page/aside-button";
import { ConfirmDialog, FormDialog } from "../../page/dialog";
import { Fold, ROW } from "../../page/section";
import { useRequestForm } from "../dialogs/request-form";
import { useOrderAction, useOrdersWrite } from "../order-queries";

function NoteDialog({ reference }: { reference: string }): ReactNode {
  const add = useOrderAction(reference, "notes");
  const { recorded, send } = useOnce<OwnerOrder>();
  return (
    <FormDialog
      form={useRequestForm(noteRequest, { text: "" })}
      title="Add a private note"
      description="The buyer never sees it."
      confirm="Add it"
      failure="The note was not confirmed."
      send={(body) => send((request_id) => add.mutateAsync({ ...body, request_id }))}
    >
      <ParagraphsField name="text" label="Note" />
      <RecordedNotice recorded={recorded} next="Add it again to keep both." />
    </FormDialog>
  );
}

function DeleteNoteDialog({ reference, id }: { reference: string; id: string }): ReactNode {
  const remove = useOrdersWrite(() =>
    callAdmin("DELETE /admin/shop/orders/:reference/notes/:id", { reference, id }),
  );
  return (
    <ConfirmDialog
      title="Delete this note?"
      description="This cannot be undone."
      confirm="Delete note"
      failure="The note was not deleted."
      danger
      send={() => remove.mutateAsync(undefined)}
    />
  );
}

export function NotesSection({ order }: { order: OwnerOrder }): ReactNode {
  const { reference } = order;
  if (order.erased_at) return null;
  return (
    <Fold
      title="Private notes"
      summary={order.private_notes.length || "None"}
      needed={order.private_notes.length > 0}
      aside={<AsideButton dialog={<NoteDialog reference={reference} />}>Add a note</AsideButton>}
    >
      {order.private_notes.map(({ id, text, timestamp }) => (
        <div key={id} className={clx(ROW, "flex items-start justify-between gap-3")}>
          <div className="min-w-0">
            <Text className="wrap-anywhere whitespace-pre-line">{text}</Text>
            <Text size="small" className="text-ui-fg-subtle">
              {formatDateTime(timestamp)}
            </Text>
          </div>
          <AsideButton
            label={`Delete the note of ${formatDateTime(timestamp)}`}
            dialog={<DeleteNoteDialog {...{ reference, id }} />}
          >
            Delete
          </AsideButton>
        </div>
      ))}
    </Fold>
  );
}
