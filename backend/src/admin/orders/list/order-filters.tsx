import { METHOD_NAMES } from "@lbl/domain/money/payment-method";
import { DELIVERY_METHODS, DELIVERY_WORDING } from "@lbl/domain/delivery/methods";
import { ORDER_VIEWS, type OrderListQuery } from "@lbl/domain/order/owner-schemas";
import { ORDER_STATUSES, statusLabel } from "@lbl/domain/order/status";
import { Funnel } from "@medusajs/icons";
import { Button, clx } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { Choice } from "../../page/choice";
import type { ChangeParams } from "../../page/list-params";
import { SearchBox } from "../../page/search-box";
import { ROW } from "../../page/section";
import { TAP_TARGET } from "../../page/tap-target";
import { VIEW_TITLES } from "../wording";

const ANY = "any";

const FILTERS = [
  {
    name: "status",
    label: "Status",
    options: Object.fromEntries(ORDER_STATUSES.map((status) => [status, statusLabel(status)])),
  },
  { name: "paid", label: "Paid", options: { true: "Paid", false: "Not paid" } },
  { name: "delivered", label: "Delivered", options: { true: "Delivered", false: "Not delivered" } },
  { name: "payment_method", label: "Payment method", options: METHOD_NAMES },
  {
    name: "delivery_method",
    label: "Shipping method",
    options: Object.fromEntries(DELIVERY_METHODS.map((id) => [id, DELIVERY_WORDING[id].title])),
  },
] as const;

const SORTINGS: Record<`${OrderListQuery["sort"]} ${OrderListQuery["direction"]}`, string> = {
  "created_at desc": "Newest first",
  "created_at asc": "Oldest first",
  "changed_at desc": "Last changed",
  "changed_at asc": "Longest unchanged",
  "total desc": "Largest total",
  "total asc": "Smallest total",
  "customer asc": "Customer, A to Z",
  "customer desc": "Customer, Z to A",
  "reference asc": "Reference, A to Z",
  "reference desc": "Reference, Z to A",
  "status asc": "Status, earliest",
  "status desc": "Status, latest",
};

/** Takes off the search, the pile and every filter. */
export const NO_FILTERS = Object.fromEntries(
  ["q", "view", ...FILTERS.map(({ name }) => name)].map((name) => [name, undefined]),
);

interface Props {
  query: OrderListQuery;
  /** As typed: the parsed query has lost the space after a word. */
  search: string;
  onChange: ChangeParams;
}

export function OrderFilters({ query, search, onChange }: Props): ReactNode {
  const inUse = FILTERS.filter(({ name }) => query[name] !== undefined).length;
  const [open, setOpen] = useState(inUse > 0);

  return (
    <div className={clx(ROW, "flex flex-col gap-3")}>
      <div className="flex flex-wrap items-center gap-2">
        <div className="min-w-0 flex-1 basis-40">
          <SearchBox
            label="Search orders"
            placeholder="Reference, name, town…"
            value={search}
            onSearch={(q) => onChange({ q })}
          />
        </div>
        <Button
          variant="secondary"
          className={TAP_TARGET}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <Funnel />
          Filters{inUse > 0 && ` (${inUse})`}
        </Button>
        <div role="group" aria-label="Piles" className="flex flex-wrap gap-2 max-xl:w-full">
          {[undefined, ...ORDER_VIEWS].map((view) => (
            <Button
              key={view ?? ANY}
              variant={view === query.view ? "primary" : "secondary"}
              className={clx(TAP_TARGET, "max-sm:grow")}
              aria-pressed={view === query.view}
              onClick={() => onChange({ view })}
            >
              {view ? VIEW_TITLES[view] : "All"}
            </Button>
          ))}
        </div>
      </div>
      {open && (
        <div className="grid grid-cols-2 gap-3 md:grid-cols-3 xl:grid-cols-6">
          {FILTERS.map(({ name, label, options }) => (
            <Choice<string>
              key={name}
              label={label}
              options={{ [ANY]: "Any", ...options }}
              value={String(query[name] ?? ANY)}
              onChange={(value) => onChange({ [name]: value === ANY ? undefined : value })}
            />
          ))}
          <Choice
            label="Sort"
            options={SORTINGS}
            value={`${query.sort} ${query.direction}`}
            onChange={(value) => {
              const [sort, direction] = value.split(" ");
              onChange({ sort, direction });
            }}
          />
        </div>
      )}
    </div>
  );
}
