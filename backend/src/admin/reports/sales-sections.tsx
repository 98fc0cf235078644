import { METHOD_NAMES } from "@lbl/domain/money/payment-method";
import type { Report, Sales } from "@lbl/domain/report/schemas";
import { SOURCE_NAMES } from "@lbl/domain/report/wording";
import { formatRand } from "@lbl/domain/values/rand";
import { clx, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { ROW, Section } from "../page/section";
import { Bars, Columns, type Plotted } from "./charts";

const MONTH = new Intl.DateTimeFormat("en-ZA", {
  month: "short",
  year: "numeric",
  timeZone: "UTC",
});

const plot = (label: string, { sales, imported_sales }: Sales): Plotted => ({
  label,
  value: sales,
  imported: imported_sales,
});

export function MonthsSection({ totals, months, goods }: Report): ReactNode {
  const { sales, imported_sales: imported } = totals;
  const columns = months.map((one) => plot(MONTH.format(new Date(one.month)), one));
  return (
    <Section title="Sales">
      <div className={clx(ROW, "flex flex-col gap-3")}>
        <div>
          <p className="text-2xl font-medium">{formatRand(sales)}</p>
          <Text size="small" className="text-ui-fg-subtle">
            {imported === 0
              ? "As in Books."
              : `${formatRand(sales - imported)} as in Books, and ${formatRand(imported)} imported from the old site (grey).`}{" "}
            {goods.profit !== null && `Profit: ${formatRand(goods.profit)}.`}
          </Text>
        </div>
        {columns.length > 1 && <Columns title="Sales by month" columns={columns} />}
      </div>
      {columns.length > 1 && (
        <details>
          <summary className={clx(ROW, "txt-compact-medium-plus cursor-pointer")}>
            Each month
          </summary>
          <Bars bars={columns.toReversed()} />
        </details>
      )}
    </Section>
  );
}

function Split({ title, bars }: { title: string; bars: Plotted[] }): ReactNode {
  const shown = bars.filter(({ value }) => value !== 0).sort((a, b) => b.value - a.value);
  if (shown.length === 0) return null;
  return (
    <Section title={title}>
      <Bars bars={shown} />
    </Section>
  );
}

export function SourcesSection({ sources }: Report): ReactNode {
  return (
    <Split title="By source" bars={sources.map((one) => plot(SOURCE_NAMES[one.source], one))} />
  );
}

export function MethodsSection({ methods }: Report): ReactNode {
  const bars = methods.map((one) => plot(METHOD_NAMES[one.method], one));
  return <Split title="By way of paying" bars={bars} />;
}
