import type { Today } from "@lbl/domain/today/schemas";
import { Button, clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { Empty, Loaded } from "../page/loaded";
import { Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { useMessages } from "./message-queries";
import { MessageRows, RetryButton } from "./message-rows";

const SHOWN = 5;

function SeeAll({ count, search }: { count: number; search: string }): ReactNode {
  if (count <= SHOWN) return null;
  return (
    <Button asChild variant="transparent" className={clx(TAP_TARGET, "w-full")}>
      <Link to={`/messages?${search}`}>See all {count}</Link>
    </Button>
  );
}

/** For Today. It takes no room while all is well. */
export function FailedMessages({ count, messages }: Today["failed_messages"]): ReactNode {
  if (count === 0) return null;
  return (
    <Section title="Failed messages" aside={count > 1 && <RetryButton />}>
      <MessageRows messages={messages} />
      <SeeAll count={count} search="show=troubled" />
    </Section>
  );
}

export function OrderMessages({ reference }: { reference: string }): ReactNode {
  return (
    <Loaded query={useMessages({ reference, limit: SHOWN })}>
      {({ messages, count }) => (
        <>
          <MessageRows messages={messages} />
          <SeeAll count={count} search={`reference=${reference}`} />
        </>
      )}
    </Loaded>
  );
}

export function WebhookMessages(): ReactNode {
  return (
    <Section title="Latest webhooks">
      <Loaded query={useMessages({ channel: "webhook", limit: SHOWN })}>
        {({ messages, count }) =>
          count === 0 ? (
            <Empty title="Nothing has been sent yet" />
          ) : (
            <>
              <MessageRows messages={messages} />
              <SeeAll count={count} search="show=webhook" />
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
