import { INBOX_DAYS } from "@lbl/domain/messages/inbox";
import { Button, Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useMarkReplies, useReplies } from "../../inbox/inbox-queries";
import { ReplyRows } from "../../inbox/reply-rows";
import { useLiveOrders } from "../../orders/live-orders";
import { Choice } from "../../page/choice";
import { useListParams } from "../../page/list-params";
import { Empty, Loaded } from "../../page/loaded";
import { PageHeading } from "../../page/page-heading";
import { Pager } from "../../page/pager";
import { TAP_TARGET } from "../../page/tap-target";

const VIEWS = { waiting: "Waiting", done: "Done" };
const HINT = `What people wrote to the number that sends your updates. Each is erased after ${INBOX_DAYS} days.`;

const RepliesPage = (): ReactNode => {
  useLiveOrders();
  const [params, change] = useListParams();
  const show = params.get("show") === "done" ? "done" : "waiting";
  const list = useReplies({ done: show === "done", offset: params.get("offset") ?? undefined });
  const mark = useMarkReplies();
  const ids = list.data?.replies.flatMap(({ id, done }) => (done ? [] : id)) ?? [];
  return (
    <Container className="divide-y p-0">
      <PageHeading title="WhatsApp replies" hint={HINT}>
        {ids.length > 1 && (
          <Button
            variant="secondary"
            className={TAP_TARGET}
            isLoading={mark.isPending}
            onClick={() => mark.mutate({ ids, done: true })}
          >
            Mark these {ids.length} done
          </Button>
        )}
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
        {({ replies, ...page }) => (
          <>
            {replies.length > 0 ? (
              <ReplyRows replies={replies} />
            ) : (
              <Empty title="No replies here" />
            )}
            <Pager {...page} onPage={(offset) => change({ offset: String(offset) })} />
          </>
        )}
      </Loaded>
    </Container>
  );
};

export default RepliesPage;
