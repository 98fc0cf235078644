import { monthOf } from "@lbl/domain/books/period";
import type { Sales } from "@lbl/domain/today/schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { clx, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Takings, useBooks } from "../books/takings";
import { Loaded } from "../page/loaded";
import { ROW, Section } from "../page/section";

function Chart({ days, today }: { days: Sales["days"]; today: string }): ReactNode {
  const most = Math.max(...days.map(({ total }) => total));
  const best = days.find(({ total }) => total > 0 && total === most);
  const summary = best ? `Best day: ${best.date}, ${formatRand(most)}` : "No sales yet";
  return (
    <figure className="flex flex-col gap-1">
      <div role="img" aria-label="Sales by day" className="flex h-20 items-end gap-0.5">
        {days.map(({ date, total }) => (
          <div
            key={date}
            title={`${date}: ${formatRand(total)}`}
            className={clx(
              "min-h-0.5 flex-1 rounded-t-xs",
              total > 0 ? "bg-ui-bg-interactive" : "bg-ui-border-strong",
              date > today && "opacity-30",
            )}
            style={{ height: `${best ? (100 * total) / most : 0}%` }}
          />
        ))}
      </div>
      <figcaption className="txt-xsmall text-ui-fg-subtle flex justify-between gap-2">
        <span aria-hidden>1</span>
        {summary}
        <span aria-hidden>{days.length}</span>
      </figcaption>
    </figure>
  );
}

export function SalesSection({ sales, today }: { sales: Sales; today: string }): ReactNode {
  return (
    <Section title="Sales this month">
      <div className={clx(ROW, "flex flex-col gap-3")}>
        <div>
          <p className="text-2xl font-medium">{formatRand(sales.total)}</p>
          <Text size="small" className="text-ui-fg-subtle">
            {sales.orders} paid {sales.orders === 1 ? "order" : "orders"}. Last month:{" "}
            {formatRand(sales.last_month_total)}.
          </Text>
        </div>
        <Chart days={sales.days} today={today} />
      </div>
    </Section>
  );
}

/** By the day that the money moved, as in Books. */
export function CashUpSection({ today }: { today: string }): ReactNode {
  const day = useBooks({ from: today, to: today });
  const month = useBooks(monthOf(today));
  return (
    <Section title="Cash-up">
      <Loaded query={day}>
        {(Today) => (
          <Loaded query={month}>
            {(books) => <Takings periods={{ Today, "This month": books }} />}
          </Loaded>
        )}
      </Loaded>
    </Section>
  );
}
