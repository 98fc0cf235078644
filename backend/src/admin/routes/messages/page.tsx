import { CHANNELS } from "@lbl/domain/messages/outbox";
import { Alert, Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useMessages } from "../../messages/message-queries";
import { MessageRows, RetryButton } from "../../messages/message-rows";
import { useLiveOrders } from "../../orders/live-orders";
import { Choice } from "../../page/choice";
import { useListParams } from "../../page/list-params";
import { Empty, Loaded } from "../../page/loaded";
import { PageHeading } from "../../page/page-heading";
import { Pager } from "../../page/pager";
import { ROW } from "../../page/section";

const VIEWS = {
  all: "All",
  email: "E-mail",
  whatsapp: "WhatsApp",
  webhook: "Webhooks",
  troubled: "Failed",
};

const MessagesPage = (): ReactNode => {
  useLiveOrders();
  const [params, change] = useListParams();
  const show = params.get("show") ?? "all";
  const reference = params.get("reference") ?? undefined;
  const list = useMessages({
    reference,
    channel: CHANNELS.find((channel) => channel === show),
    troubled: show === "troubled",
    offset: params.get("offset") ?? undefined,
  });
  return (
    <Container className="divide-y p-0">
      <PageHeading title="Messages" hint={reference ?? "What the shop has told buyers, and you."}>
        {show === "troubled" && Boolean(list.data?.count) && <RetryButton />}
        <div className="w-36">
          <Choice
            label="Show"
            value={show}
            options={VIEWS}
            onChange={(to) => change({ show: to })}
          />
        </div>
      </PageHeading>
      <Loaded query={list}>
        {({ messages, sends_email, ...page }) => (
          <>
            {!sends_email && (
              <div className={ROW}>
                <Alert>
                  No mail server is set (SMTP_URL), so e-mails are kept here and not sent.
                </Alert>
              </div>
            )}
            {messages.length > 0 ? (
              <MessageRows messages={messages} />
            ) : (
              <Empty title={show === "troubled" ? "Nothing has failed" : "No messages yet"} />
            )}
            <Pager {...page} onPage={(offset) => change({ offset: String(offset) })} />
          </>
        )}
      </Loaded>
    </Container>
  );
};

export default MessagesPage;
