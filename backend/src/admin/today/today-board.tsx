import { formatBytes } from "@lbl/domain/quote/wording";
import type { Today } from "@lbl/domain/today/schemas";
import { Alert, Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { ParcelsToSortOut } from "../courier/parcels-to-sort-out";
import { RepliesWaiting } from "../inbox/reply-sections";
import { FailedMessages } from "../messages/message-sections";
import { Empty } from "../page/loaded";
import { ExpiringQuotations } from "../quotations/quotation-sections";
import { QuotesWaiting } from "../quotes/quotes-waiting";
import { BackupAlerts, BackupsSection } from "./backups";
import { BalancesDue } from "./balances";
import { GoingLiveSection } from "./going-live-section";
import { PileCounts, PileSection } from "./pile";
import { LowStock, ShortFilament } from "./running-low";
import { CashUpSection, SalesSection } from "./sales-section";
import { MoneyToSortOut } from "./trouble";

export function TodayBoard({ today }: { today: Today }): ReactNode {
  const idle = today.piles.every(({ count }) => count === 0);
  return (
    <>
      {today.paused && (
        <Alert variant="warning">
          The shop is paused and takes no orders.{" "}
          <Link to="/shop-settings#pause" className="text-ui-fg-interactive underline">
            Open it again
          </Link>
        </Alert>
      )}
      <BackupAlerts {...today.backups} />
      {today.disk_trouble && (
        <Alert variant="error">
          <strong>The shop is running out of space.</strong> {today.disk_trouble} Make its disk
          larger, or move old backups off it.
        </Alert>
      )}
      {today.storage && (
        <Alert variant="warning">
          Visitors' files take {formatBytes(today.storage.bytes)} of the{" "}
          {formatBytes(today.storage.most_bytes)} allowed. Past that, uploads are refused. Delete
          old requests, or{" "}
          <Link to="/quotes/estimator#files" className="text-ui-fg-interactive underline">
            allow more or keep them for less long
          </Link>
          .
        </Alert>
      )}
      <PileCounts piles={today.piles} />
      <div className="grid items-start gap-3 xl:grid-cols-[minmax(0,1fr)_400px]">
        <div className="flex min-w-0 flex-col gap-3">
          <MoneyToSortOut concerns={today.concerns} />
          <RepliesWaiting {...today.inbox} />
          <ParcelsToSortOut {...today.courier} />
          <FailedMessages {...today.failed_messages} />
          <QuotesWaiting />
          <ExpiringQuotations quotations={today.expiring_quotations} />
          <BalancesDue orders={today.balances} />
          <ShortFilament filament={today.short_filament} />
          {today.piles.map((pile) => (
            <PileSection key={pile.view} pile={pile} />
          ))}
          {idle && (
            <Container className="p-0">
              <Empty title="No orders are waiting" hint="A new order appears here by itself." />
            </Container>
          )}
        </div>
        <div className="flex min-w-0 flex-col gap-3">
          <SalesSection sales={today.sales} />
          <CashUpSection today={today.date} />
          <LowStock products={today.low_stock} />
          <BackupsSection {...today.backups} />
          <GoingLiveSection steps={today.going_live} />
        </div>
      </div>
    </>
  );
}
