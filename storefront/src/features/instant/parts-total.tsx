import type { PricedParts } from "@lbl/domain/instant/schemas";
import type { ReactNode } from "react";
import { Price } from "../../ui/price.tsx";
import { DispatchNote } from "../order/dispatch-note.tsx";

export function PartsTotal({ price }: { price: PricedParts }): ReactNode {
  const { total, setup_fee, is_minimum, instant, larger } = price;
  const isPartial = price.parts.some(({ unit_price }) => unit_price === null);
  return (
    <>
      <dl className="space-y-2 *:flex *:items-baseline *:justify-between *:gap-4">
        <div>
          <dt>Parts</dt>
          <dd>
            <Price rand={total - setup_fee} />
          </dd>
        </div>
        <div>
          <dt>{is_minimum ? "Set-up, to our minimum charge" : "Set-up, once for all"}</dt>
          <dd>
            <Price rand={setup_fee} />
          </dd>
        </div>
        <div className="mt-3 border-t-2 border-ink pt-3 font-display text-2xl font-bold">
          <dt>{instant ? "Total" : "Estimate"}</dt>
          <dd>
            <Price rand={total} />
          </dd>
        </div>
      </dl>
      <p className="text-sm text-muted">
        Without delivery{isPartial && ", and without the files that we could not measure"}.
      </p>
      {larger.length > 0 && (
        <ul
          aria-label="At larger quantities"
          className="grid grid-flow-col gap-2 text-center text-sm"
        >
          {larger.map(({ times, total: more }) => (
            <li key={times} className="rounded-xl bg-white px-1 py-2">
              <span className="block text-muted">{`${times} sets`}</span>
              <Price rand={more / times} className="font-bold" /> each
            </li>
          ))}
        </ul>
      )}
      {instant && <DispatchNote date={price.expected_dispatch} className="text-sm" />}
    </>
  );
}
