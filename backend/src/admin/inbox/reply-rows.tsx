import { senderName } from "@lbl/domain/messages/inbox";
import type { InboxMessage } from "@lbl/domain/messages/inbox-schemas";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { whatsappLink } from "@lbl/domain/values/whatsapp-link";
import { Button, clx, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { orderPage } from "../orders/order-queries";
import { ROW } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { useMarkReplies } from "./inbox-queries";

const BUTTON = { variant: "secondary", size: "small", className: TAP_TARGET } as const;

function ReplyRow({ reply }: { reply: InboxMessage }): ReactNode {
  const { id, phone, text, reference, done, timestamp } = reply;
  const mark = useMarkReplies();
  return (
    <li className={clx(ROW, "flex flex-col gap-1 wrap-anywhere")}>
      <Text weight="plus">{senderName(reply)}</Text>
      <Text size="small" className="text-ui-fg-subtle">
        {formatDateTime(timestamp)}
        {!reference && " · No order from this number"}
      </Text>
      <Text className="max-h-60 overflow-y-auto whitespace-pre-line">{text}</Text>
      <div className="mt-1 flex flex-wrap gap-2">
        {phone && (
          <Button {...BUTTON} asChild>
            <a href={whatsappLink(phone)} target="_blank" rel="noreferrer">
              Answer
            </a>
          </Button>
        )}
        <Button
          {...BUTTON}
          isLoading={mark.isPending}
          onClick={() => mark.mutate({ ids: [id], done: !done })}
        >
          {done ? "Not done" : "Done"}
        </Button>
        {reference && (
          <Button {...BUTTON} variant="transparent" asChild>
            <Link to={orderPage(reference)}>{reference}</Link>
          </Button>
        )}
      </div>
    </li>
  );
}

export function ReplyRows({ replies }: { replies: InboxMessage[] }): ReactNode {
  return (
    <ul className="divide-y">
      {replies.map((reply) => (
        <ReplyRow key={reply.id} reply={reply} />
      ))}
    </ul>
  );
}
