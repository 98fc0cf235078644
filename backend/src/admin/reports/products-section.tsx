import type { ProductReport } from "@lbl/domain/report/schemas";
import { describeGaps } from "@lbl/domain/report/wording";
import { formatRand } from "@lbl/domain/values/rand";
import { Button, clx } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { Choice } from "../page/choice";
import { useListParams } from "../page/list-params";
import { ROW, Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { Bar, largest } from "./charts";

const RANKINGS = { profit: "Profit", sales: "Sales", units: "Units" };
const AT_FIRST = 10;

type Ranking = keyof typeof RANKINGS;

const shown = (rand: number | null): string => (rand === null ? "Unknown" : formatRand(rand));

/** Where its weight and time are set. */
function pageOf({ kind, product_id, is_deleted }: ProductReport): string | null {
  if (kind === "custom_print") return "/custom-prints";
  return product_id && !is_deleted ? `/shop-products/${product_id}` : null;
}

function Notes({ product }: { product: ProductReport }): ReactNode {
  const { imported_sales, profit, known } = product;
  const notes = [
    imported_sales !== 0 && `${formatRand(imported_sales)} is imported.`,
    profit === null && `Cost unknown: ${describeGaps(product)}.`,
    profit === null &&
      known.sales !== 0 &&
      `${formatRand(known.profit)} profit on the ${formatRand(known.sales)} whose cost is known.`,
  ].filter(Boolean);
  return notes.length > 0 && <p className="txt-xsmall text-ui-fg-subtle">{notes.join(" ")}</p>;
}

function ProductRow({ product, bar }: { product: ProductReport; bar: ReactNode }): ReactNode {
  const { title, is_deleted, units, sales, cost, profit } = product;
  const page = pageOf(product);
  const figures = { Units: units, Sales: shown(sales), Cost: shown(cost), Profit: shown(profit) };
  return (
    <li className={clx(ROW, "relative flex flex-col gap-1.5")}>
      <p className="txt-small-plus wrap-anywhere">
        {page ? (
          <Link to={page} className="underline after:absolute after:inset-0">
            {title}
          </Link>
        ) : (
          `${title}${is_deleted ? " (deleted)" : ""}`
        )}
      </p>
      {bar}
      <dl className="grid grid-cols-[1fr_2fr_2fr_2fr] gap-2">
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label} className="text-end first:text-start last:font-medium">
            <dt className="txt-xsmall text-ui-fg-subtle">{label}</dt>
            <dd className="text-[13px] whitespace-nowrap tabular-nums">{figure}</dd>
          </div>
        ))}
      </dl>
      <Notes product={product} />
    </li>
  );
}

export function ProductsSection({ products }: { products: ProductReport[] }): ReactNode {
  const [params, change] = useListParams();
  const [isWhole, setWhole] = useState(false);
  const asked = params.get("best");
  const by: Ranking = asked === "sales" || asked === "units" ? asked : "profit";
  const goods = products.filter(({ kind }) => kind !== "shipping");
  // They come in the order of their profit.
  const ranked = by === "profit" ? goods : goods.toSorted((a, b) => b[by] - a[by]);
  const most = largest(goods.map((product) => product[by] ?? 0));
  return (
    <Section title="Products">
      <div className={ROW}>
        <Choice
          label="Best first, by"
          options={RANKINGS}
          value={by}
          onChange={(best) => change({ best })}
        />
      </div>
      <ol className="divide-y">
        {ranked.slice(0, isWhole ? undefined : AT_FIRST).map((product) => (
          <ProductRow
            key={product.product_id ?? product.kind}
            product={product}
            bar={product[by] !== null && <Bar value={product[by]} most={most} />}
          />
        ))}
      </ol>
      {!isWhole && ranked.length > AT_FIRST && (
        <div className={ROW}>
          <Button
            variant="secondary"
            className={clx(TAP_TARGET, "w-full")}
            onClick={() => setWhole(true)}
          >
            Show all {ranked.length}
          </Button>
        </div>
      )}
    </Section>
  );
}
