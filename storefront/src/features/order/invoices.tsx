import { signOf } from "@lbl/domain/books/invoice";
import type { InvoiceLink } from "@lbl/domain/books/invoice-link";
import { formatRand } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";

export function Invoices({ invoices }: { invoices: InvoiceLink[] }): ReactNode {
  if (invoices.length === 0) return null;
  return (
    <div className="border-t border-line pt-5">
      <h3 className="text-lg">Invoices</h3>
      <ul>
        {invoices.map(({ kind, number, title, total, url }) => (
          <li key={number} className="flex items-center justify-between gap-3">
            <a href={url} className="link py-2.5">
              {title} {number} (PDF)
            </a>
            <span className="whitespace-nowrap text-muted">
              {formatRand(signOf({ kind }) * total)}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
