import { signOf } from "@lbl/domain/books/invoice";
import type { OwnerInvoice } from "@lbl/domain/books/schemas";
import { localDate } from "@lbl/domain/values/calendar";
import { formatRand } from "@lbl/domain/values/rand";
import { ArrowDownTray } from "@medusajs/icons";
import { clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { ROW } from "../page/section";

/** Each row downloads its PDF. */
export function InvoiceRows({ invoices }: { invoices: OwnerInvoice[] }): ReactNode {
  return (
    <ul className="divide-y">
      {invoices.map(({ kind, number, title, issued_at, reference, buyer_name, total, url }) => (
        <li key={number}>
          <a
            href={url}
            download
            className={clx(ROW, "txt-small hover:bg-ui-bg-base-hover flex items-center gap-3")}
          >
            <span className="min-w-0 grow">
              <span className="text-ui-fg-interactive block font-medium">
                {title} {number}
              </span>
              <span className="text-ui-fg-subtle wrap-anywhere">
                {localDate(new Date(issued_at))} · {reference} · {buyer_name}
              </span>
            </span>
            <span className="whitespace-nowrap tabular-nums">
              {formatRand(signOf({ kind }) * total)}
            </span>
            <ArrowDownTray className="text-ui-fg-muted shrink-0" />
          </a>
        </li>
      ))}
    </ul>
  );
}
