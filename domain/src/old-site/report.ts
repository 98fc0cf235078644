import { type Finding, type Import, TABLE_NAMES, type Tally } from "./schemas.ts";

export const EXPORT_AGAIN = "Export the table again as CSV, and choose that file unchanged.";

/** `58 new, 2 left behind` */
export function describeTally({ added, updated, unchanged, rejected }: Tally): string {
  const parts = [
    added && `${added} new`,
    updated && `${updated} updated`,
    unchanged && `${unchanged} here already`,
    rejected && `${rejected} left behind`,
  ];
  return parts.filter(Boolean).join(", ") || "No rows";
}

export function describeOrders({ tables, live_orders }: Import): string | null {
  const added = tables.find(({ table }) => table === "orders")?.added;
  return added ? `${live_orders} as live work, and ${added - live_orders} closed` : null;
}

/** For a terminal. */
export function reportText(run: Import): string {
  const list = (title: string, findings: Finding[]): string[] =>
    findings.length > 0
      ? [
          "",
          title,
          ...findings.map(
            ({ table, row, reason }) => `  ${[table, row].filter(Boolean).join(", ")}: ${reason}`,
          ),
        ]
      : [];
  const orders = describeOrders(run);
  return [
    run.failure ?? (run.dry_run ? "This is a dry run: nothing was changed." : "Moved in."),
    ...run.tables.map((tally) => `  ${TABLE_NAMES[tally.table]}: ${describeTally(tally)}`),
    ...(orders ? [`  New orders: ${orders}`] : []),
    `  Pictures${run.dry_run ? " to copy" : ""}: ${run.pictures}`,
    ...list("Left behind:", run.rejected),
    ...list("Adjusted:", run.adjusted),
  ].join("\n");
}
