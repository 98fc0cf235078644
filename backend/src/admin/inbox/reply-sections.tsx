import type { Inbox } from "@lbl/domain/messages/inbox-schemas";
import { Button, clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { useReplies } from "./inbox-queries";
import { ReplyRows } from "./reply-rows";

/** It takes no room while nobody has written. */
export function RepliesWaiting({ count, replies }: Inbox): ReactNode {
  if (count === 0) return null;
  const all = (
    <Button
      asChild
      variant="transparent"
      className={clx(TAP_TARGET, "text-ui-fg-interactive -me-3")}
    >
      <Link to="/replies">See all{count > replies.length && ` ${count}`}</Link>
    </Button>
  );
  return (
    <Section title="WhatsApp replies" aside={all}>
      <ReplyRows replies={replies} />
    </Section>
  );
}

export function OrderReplies({ reference }: { reference: string }): ReactNode {
  const { data } = useReplies({ reference, done: false, limit: 5 });
  return data && <RepliesWaiting {...data} />;
}
