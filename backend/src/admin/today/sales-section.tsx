import { monthOf } from "@lbl/domain/books/period";
import type { Sales } from "@lbl/domain/today/schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { clx, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Takings, useBooks } from "../books/takings";
import { Loaded } from "../page/loaded";
import { ROW, Section } from "../page/section";
import { Columns } from "../reports/charts";

export function SalesSection({ sales }: { sales: Sales }): ReactNode {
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
        <Columns
          title="Sales by day"
          columns={sales.days.map(({ date, total }) => ({ label: date, value: total }))}
        />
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
