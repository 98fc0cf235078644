import { QUOTE_STATUSES } from "@lbl/domain/quote/owner-schemas";
import { Button, clx, Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useLiveOrders } from "../../orders/live-orders";
import { Choice } from "../../page/choice";
import { useShowDialog } from "../../page/dialog";
import { useListParams } from "../../page/list-params";
import { Empty, Loaded } from "../../page/loaded";
import { PageHeading } from "../../page/page-heading";
import { Pager } from "../../page/pager";
import { SearchBox } from "../../page/search-box";
import { ROW } from "../../page/section";
import { TAP_TARGET } from "../../page/tap-target";
import { TakeDownDialog } from "../../quotes/answer-dialogs";
import { useQuotes } from "../../quotes/quote-queries";
import { QuoteRows, STATUS_NAMES } from "../../quotes/quote-rows";

const QuotesPage = (): ReactNode => {
  useLiveOrders();
  const show = useShowDialog();
  const [params, change] = useListParams();
  const status = QUOTE_STATUSES.find((known) => known === params.get("status"));
  const [q, offset] = ["q", "offset"].map((name) => params.get(name) ?? "");
  const list = useQuotes({ status, q, offset });
  return (
    <Container className="divide-y p-0">
      <PageHeading title="Quotes">
        <Button className={TAP_TARGET} onClick={() => show(<TakeDownDialog />)}>
          New quotation
        </Button>
      </PageHeading>
      <div className={clx(ROW, "grid grid-cols-[minmax(0,1fr)_8rem] items-end gap-3")}>
        <SearchBox
          label="Search requests"
          value={q ?? ""}
          onSearch={(text) => change({ q: text })}
        />
        <Choice
          label="Show"
          value={status ?? "all"}
          options={{ all: "All", ...STATUS_NAMES }}
          onChange={(to) => change({ status: to === "all" ? undefined : to })}
        />
      </div>
      <Loaded query={list}>
        {({ quotes, ...page }) => (
          <>
            {quotes.length > 0 ? (
              <QuoteRows quotes={quotes} />
            ) : (
              <Empty
                title={status || q ? "No requests match" : "No quote requests yet"}
                hint="They come from the contact page and the gallery."
              />
            )}
            <Pager {...page} onPage={(to) => change({ offset: String(to) })} />
          </>
        )}
      </Loaded>
    </Container>
  );
};

export default QuotesPage;
