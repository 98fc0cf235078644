import type { Today } from "@lbl/domain/today/schemas";
import type { ShelfCount } from "@lbl/domain/workshop/schemas";
import { unitsToRefill } from "@lbl/domain/workshop/stock-jobs";
import type { ReactNode } from "react";
import { callAdmin } from "../admin-api";
import { AddSpool } from "../filament/add-spool";
import { OneTapButton } from "../forms/one-tap-button";
import { describeCount } from "../print-queue/stock-job-dialogs";
import { describeGrams, filamentName } from "../print-queue/wording";
import { GoTo, ToDo } from "./to-do";
import { TroubleList } from "./trouble";

function Refill({ count }: { count: ShelfCount }): ReactNode {
  const { variant_id, color, title } = count;
  const units = unitsToRefill(count);
  const what = [units, color].filter(Boolean).join(" ");
  return (
    units > 0 && (
      <OneTapButton
        label={`Print ${what} for stock: ${title}`}
        post={(request_id) =>
          callAdmin("POST /admin/shop/stock-jobs", {
            body: { variant_id, color, units, request_id },
          })
        }
        done={`${what} of ${title} are in the print queue`}
        failed="Nothing was queued"
      >
        Print {what}
      </OneTapButton>
    )
  );
}

export function LowStock({ products }: { products: Today["low_stock"] }): ReactNode {
  const rows = products.map(({ id, title, stock, shelf }) => {
    const colors = shelf?.map((count) =>
      [count.color, describeCount(count)].filter(Boolean).join(": "),
    );
    const detail = colors?.join(" · ") ?? (stock > 0 ? `${stock} left` : "Out of stock");
    return (
      <ToDo key={`${id} ${title}`} title={title} detail={detail}>
        {shelf?.map((count) => <Refill key={count.color} count={count} />) ?? (
          <GoTo to={`/shop-products/${id}`}>Restock</GoTo>
        )}
      </ToDo>
    );
  });
  return <TroubleList title="Low stock" tone="orange" rows={rows} />;
}

export function ShortFilament({ filament }: { filament: Today["short_filament"] }): ReactNode {
  const rows = filament.map((one) => (
    <ToDo
      key={one.id}
      title={filamentName(one)}
      detail={`The queue needs ${describeGrams(one.queued_grams)}, and you have ${describeGrams(one.grams)}.`}
    >
      <AddSpool {...one} />
    </ToDo>
  ));
  return <TroubleList title="Filament to buy" tone="orange" rows={rows} />;
}
