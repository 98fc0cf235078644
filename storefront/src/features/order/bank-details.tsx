import type { BankTransfer } from "@lbl/domain/money/schemas";
import { formatRand, plainAmount } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";
import { CopyButton } from "../../ui/copy-button.tsx";

export function BankDetails({ transfer }: { transfer: BankTransfer }): ReactNode {
  // What is copied is what a banking app's field accepts: no spaces, and no R.
  const rows: [label: string, shown: string, copied?: string][] = [
    ["Bank", transfer.bank],
    ["Account name", transfer.account_name, transfer.account_name],
    ["Account number", transfer.account_number, transfer.account_number.replaceAll(" ", "")],
    ["Branch code", transfer.branch_code, transfer.branch_code.replaceAll(" ", "")],
    ["Amount", formatRand(transfer.amount), plainAmount(transfer.amount)],
    ["Payment reference", transfer.reference, transfer.reference],
  ];
  return (
    <dl className="divide-y divide-line overflow-hidden rounded-2xl border border-line bg-white">
      {rows.map(([label, shown, copied]) => (
        <div key={label} className="relative py-2 pr-14 pl-4 last:bg-warn-wash">
          <dt className="text-xs font-semibold text-muted">{label}</dt>
          <dd className="font-bold">
            {shown}
            {copied && (
              <span className="absolute inset-y-0 right-1.5 flex items-center">
                <CopyButton
                  compact
                  text={copied}
                  label={`Copy ${label.toLowerCase()}`}
                  done={{ title: `${label} copied` }}
                />
              </span>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
