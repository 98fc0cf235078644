import type { Channel, MessageState } from "@lbl/domain/messages/outbox";
import type { Message } from "@lbl/domain/messages/schemas";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { Button, clx, StatusBadge, Text } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { callAdmin } from "../admin-api";
import { orderPage, useOrdersWrite } from "../orders/order-queries";
import { ROW } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { MessageReader } from "./message-reader";

const CHANNEL_NAMES: Record<Channel, string> = {
  email: "E-mail",
  whatsapp: "WhatsApp",
  webhook: "Webhook",
  push: "Alert",
};

const STATES: Record<MessageState, [string, "grey" | "green" | "blue" | "orange" | "red"]> = {
  queued: ["Waiting", "orange"],
  sent: ["Sent", "green"],
  delivered: ["Delivered", "green"],
  read: ["Read", "green"],
  kept: ["Not sent", "grey"],
  opened: ["Opened", "blue"],
  failed: ["Failed", "red"],
  withdrawn: ["Withdrawn", "grey"],
};

/** Without an id, it retries every message in trouble. */
export function RetryButton({ id }: { id?: string }): ReactNode {
  const retry = useOrdersWrite(
    () => callAdmin("POST /admin/shop/messages/retry", { body: { id } }),
    "Failed to retry",
  );
  return (
    <Button
      variant="secondary"
      size="small"
      className={TAP_TARGET}
      isLoading={retry.isPending}
      onClick={() => retry.mutate(undefined)}
    >
      {id ? "Retry" : "Retry all"}
    </Button>
  );
}

function MessageRow({ message, onRead }: { message: Message; onRead: () => void }): ReactNode {
  const { id, reference, channel, state, recipient, subject, error } = message;
  const dismiss = useOrdersWrite(
    () => callAdmin("DELETE /admin/shop/messages/:id", { id }),
    "Failed to dismiss",
  );
  const [label, color] = STATES[state];
  const quiet = { variant: "transparent", size: "small", className: TAP_TARGET } as const;
  return (
    <li className={clx(ROW, "flex flex-col gap-1 wrap-anywhere")}>
      <div className="flex items-start justify-between gap-3">
        <Text weight="plus">{subject ?? "About to be sent"}</Text>
        <StatusBadge color={color} className="shrink-0">
          {label}
        </StatusBadge>
      </div>
      <Text size="small" className="text-ui-fg-subtle">
        {CHANNEL_NAMES[channel]}
        {recipient && ` to ${recipient}`} · {formatDateTime(message.timestamp)}
      </Text>
      {error && (
        <Text size="small" className="text-ui-fg-error">
          {error} {state === "queued" && "The shop keeps trying."}
        </Text>
      )}
      <div className="flex flex-wrap gap-1">
        {error && <RetryButton id={id} />}
        {subject && (
          <Button {...quiet} aria-label={`Read ${subject}`} onClick={onRead}>
            Read
          </Button>
        )}
        {reference && (
          <Button {...quiet} asChild>
            <Link to={orderPage(reference)}>{reference}</Link>
          </Button>
        )}
        {state === "failed" && (
          <Button
            {...quiet}
            isLoading={dismiss.isPending}
            onClick={() => dismiss.mutate(undefined)}
          >
            Dismiss
          </Button>
        )}
      </div>
    </li>
  );
}

export function MessageRows({ messages }: { messages: Message[] }): ReactNode {
  const [reading, setReading] = useState<Message | null>(null);
  return (
    <>
      <ul className="divide-y">
        {messages.map((message) => (
          <MessageRow key={message.id} message={message} onRead={() => setReading(message)} />
        ))}
      </ul>
      {reading && <MessageReader message={reading} onClose={() => setReading(null)} />}
    </>
  );
}
