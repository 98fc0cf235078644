import { describeLine } from "@lbl/domain/line/choice";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { formatRand } from "@lbl/domain/values/rand";
import { Alert } from "@medusajs/ui";
import { type ReactNode, useEffect, useState } from "react";
import { tellDone } from "../forms/outcome";
import { AsideButton } from "../page/aside-button";
import { ConfirmDialog } from "../page/dialog";
import {
  drop,
  inWords,
  QUEUE_CHANGED,
  sendAgain,
  type UnsentSale,
  unsentSales,
} from "./sale-queue";

const EVERY_MS = 10_000;

let isSending = false;

async function send(sale: UnsentSale): Promise<void> {
  if (await sendAgain(sale)) tellDone(`The sale of ${formatRand(sale.total)} has been sent`);
}

async function sendAll(): Promise<void> {
  if (isSending) return;
  isSending = true;
  try {
    for (const sale of unsentSales()) if (!sale.is_refused) await send(sale);
  } finally {
    isSending = false;
  }
}

/** Sends them when the page opens, when the signal comes back, and on a timer. */
function useUnsentSales(): UnsentSale[] {
  const [sales, setSales] = useState(unsentSales);
  useEffect(() => {
    const closing = new AbortController();
    const { signal } = closing;
    const retry = (): void => void sendAll();
    for (const event of ["storage", QUEUE_CHANGED])
      window.addEventListener(event, () => setSales(unsentSales()), { signal });
    window.addEventListener("online", retry, { signal });
    const timer = window.setInterval(retry, EVERY_MS);
    retry();
    return () => {
      closing.abort();
      window.clearInterval(timer);
    };
  }, []);
  return sales;
}

function SaleRow({ sale }: { sale: UnsentSale }): ReactNode {
  const { lines, total, sold_at, trouble, is_refused } = sale;
  const items = lines.map((line) => `${line.quantity} × ${describeLine(line)}`).join("; ");
  const discard = (
    <ConfirmDialog
      title={`Discard this sale of ${formatRand(total)}?`}
      description={
        is_refused
          ? "It will not be in your books."
          : "It is not sent again. If an earlier try got through, it is under Orders: cancel it there."
      }
      confirm="Discard it"
      failure="It was not discarded."
      danger
      send={() => Promise.resolve(drop(sale))}
    />
  );
  const reword = (
    <ConfirmDialog
      title="Record it in words?"
      description="The money counts. Its lines are no longer tied to products, so correct their stock yourself."
      confirm="Record it"
      failure="It was not recorded."
      send={() => send(inWords(sale))}
    />
  );
  return (
    <li className="flex flex-wrap items-center justify-end pt-1">
      <span className="min-w-0 grow basis-40 wrap-anywhere">
        {formatDateTime(new Date(sold_at).toISOString())}, {formatRand(total)}: {items}. {trouble}
      </span>
      {is_refused && <AsideButton dialog={reword}>Record in words</AsideButton>}
      <AsideButton dialog={discard}>Discard</AsideButton>
    </li>
  );
}

export function UnsentSales(): ReactNode {
  const sales = useUnsentSales();
  if (sales.length === 0) return null;
  return (
    <Alert variant="warning" role="status" aria-label="Unsent sales">
      <strong className="block font-medium">
        {sales.length === 1 ? "1 sale is" : `${sales.length} sales are`} not sent yet
      </strong>
      This phone keeps trying while this page is open, and each sale counts once.
      <ul>
        {sales.map((sale) => (
          <SaleRow key={sale.body.request_id} sale={sale} />
        ))}
      </ul>
    </Alert>
  );
}
