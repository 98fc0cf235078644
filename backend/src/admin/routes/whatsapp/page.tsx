import { Button, Container } from "@medusajs/ui";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { callAdmin } from "../../admin-api";
import { useLiveOrders } from "../../orders/live-orders";
import { ORDERS_KEY, useOrders } from "../../orders/order-queries";
import { useListParams } from "../../page/list-params";
import { Empty, Loaded } from "../../page/loaded";
import { PageHeading } from "../../page/page-heading";
import { Pager } from "../../page/pager";
import { SearchBox } from "../../page/search-box";
import { ROW } from "../../page/section";
import { TAP_TARGET } from "../../page/tap-target";
import { UpdateTable } from "../../whatsapp/update-table";
import { WordingDrawer } from "../../whatsapp/wording-drawer";

const BY_HAND = "A tap sets the status and opens the chat with the message filled in.";
const AUTOMATIC =
  "Buyers who asked for updates get them anyway, a minute after any other change of status.";

const WhatsappPage = (): ReactNode => {
  useLiveOrders();
  const [params, change] = useListParams();
  const [editing, setEditing] = useState(false);
  const q = params.get("q") ?? "";
  const list = useOrders({ q, offset: params.get("offset") ?? undefined });
  const { data: setUp } = useQuery({
    queryKey: [...ORDERS_KEY, "whatsapp"],
    queryFn: () => callAdmin("GET /admin/shop/whatsapp"),
  });
  return (
    <>
      <Container className="divide-y p-0">
        <PageHeading
          title="WhatsApp updates"
          hint={setUp?.automatic ? `${BY_HAND} ${AUTOMATIC}` : BY_HAND}
        >
          <Button
            variant="secondary"
            className={TAP_TARGET}
            disabled={!setUp}
            onClick={() => setEditing(true)}
          >
            Edit wording
          </Button>
        </PageHeading>
        <div className={ROW}>
          <SearchBox label="Search orders" value={q} onSearch={(text) => change({ q: text })} />
        </div>
        <Loaded query={list} failure="Failed to fetch orders">
          {({ orders, ...page }) => (
            <>
              {orders.length > 0 ? (
                <UpdateTable orders={orders} />
              ) : (
                <Empty title="No orders found" />
              )}
              <Pager {...page} onPage={(offset) => change({ offset: String(offset) })} />
            </>
          )}
        </Loaded>
      </Container>
      {editing && setUp && <WordingDrawer setUp={setUp} onClose={() => setEditing(false)} />}
    </>
  );
};

export default WhatsappPage;
