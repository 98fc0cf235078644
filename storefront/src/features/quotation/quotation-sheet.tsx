import type { Quotation } from "@lbl/domain/quotation/schemas";
import { termsOf } from "@lbl/domain/quote/quotation-terms";
import { keepAmountsWhole } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";
import { Icon, type IconName } from "../../ui/icon.tsx";
import { Picture } from "../../ui/picture.tsx";
import { Price } from "../../ui/price.tsx";
import { LineChoice } from "../basket/line-choice.tsx";

const PICTURE = "size-18 shrink-0 rounded-xl sm:size-24";

const TERM_ICONS = {
  payment: "bank",
  lead: "clock",
  delivery: "truck",
  validity: "check",
} satisfies Record<string, IconName>;

function Item({ item }: { item: Quotation["items"][number] }): ReactNode {
  const noPicture = (
    <span className={`${PICTURE} grid place-items-center bg-sand text-edge`}>
      <Icon name="layers" className="size-7" />
    </span>
  );
  return (
    <li className="flex items-start gap-4 py-4">
      <Picture url={item.image_url} alt="" size="thumb" fallback={noPicture} className={PICTURE} />
      <div className="min-w-0 flex-1">
        <h3 className="text-lg leading-snug">{item.title}</h3>
        <LineChoice choice={item} />
        {item.size && <p className="text-sm text-muted">{item.size}</p>}
        <p className="mt-1 flex flex-wrap items-baseline justify-between gap-x-3">
          <span className="text-muted">
            {item.quantity} × <Price rand={item.unit_price} />
          </span>
          <Price rand={item.total} className="font-bold" />
        </p>
      </div>
    </li>
  );
}

function Party({ title, party }: { title: string; party: Quotation["seller"] }): ReactNode {
  const { name, lines, vat_number } = party;
  return (
    <div className="min-w-0 text-sm">
      <h3 className="eyebrow text-muted">{title}</h3>
      <p className="mt-1 text-base font-bold">{name}</p>
      <p className="whitespace-pre-line text-muted">
        {[...lines, ...(vat_number ? [`VAT number ${vat_number}`] : [])].join("\n")}
      </p>
    </div>
  );
}

/** The offer itself, as its PDF has it. */
export function QuotationSheet({ quotation }: { quotation: Quotation }): ReactNode {
  const { items, note, total, vat, seller, buyer } = quotation;
  const terms = termsOf(quotation);
  return (
    <section className="card">
      <h2 className="text-2xl">What we offer</h2>
      {note && <p className="mt-3 border-l-4 border-sun pl-4 whitespace-pre-line">{note}</p>}
      <ul aria-label="Lines" className="mt-2 divide-y divide-line">
        {items.map((item, index) => (
          <Item key={index} item={item} />
        ))}
      </ul>
      <dl className="space-y-1 border-t-2 border-ink pt-3 *:flex *:items-baseline *:justify-between *:gap-4">
        {vat !== null &&
          Object.entries({ "Total excl. VAT": total - vat, VAT: vat }).map(([label, rand]) => (
            <div key={label} className="text-muted">
              <dt>{label}</dt>
              <dd>
                <Price rand={rand} />
              </dd>
            </div>
          ))}
        <div className="font-display text-2xl font-bold">
          <dt>Total</dt>
          <dd>
            <Price rand={total} />
          </dd>
        </div>
      </dl>
      <ul aria-label="Terms" className="mt-6 space-y-2.5">
        {(["payment", "lead", "delivery", "validity"] as const).map((term) => (
          <li key={term} className="flex gap-3">
            <Icon name={TERM_ICONS[term]} className="h-lh w-5 text-ember" />
            {keepAmountsWhole(terms[term])}
          </li>
        ))}
      </ul>
      <div className="mt-6 grid grid-cols-1 gap-5 border-t border-line pt-5 sm:grid-cols-2">
        <Party title="From" party={seller} />
        <Party title="To" party={buyer} />
      </div>
    </section>
  );
}
