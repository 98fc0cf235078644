import type { Counter } from "@lbl/domain/counter/schemas";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { Form } from "@medusajs/dashboard/components";
import { Button, clx, Container } from "@medusajs/ui";
import { type ReactElement, type ReactNode, useState } from "react";
import { useForm, useWatch } from "react-hook-form";
import { SwitchField, TextField } from "../forms/fields";
import { RecordedNotice } from "../forms/recorded-notice";
import { useOnce } from "../forms/use-once";
import { DeliveryFields } from "../orders/delivery-fields";
import { Totals } from "../orders/detail/amounts";
import { useShowDialog } from "../page/dialog";
import { PageHeading } from "../page/page-heading";
import { ROW, Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { CustomerFields } from "./customer-fields";
import { type DraftLine, withOneMore } from "./draft-line";
import { LastOrder } from "./last-order";
import { LineEditor } from "./line-editor";
import { LinkDialog } from "./link-dialog";
import { OfferGrid } from "./offer-grid";
import {
  type Entry,
  entryOf,
  NOTHING_TYPED,
  orderResolver,
  type OrderValues,
  totalsOf,
} from "./order-values";
import { SoldDialog } from "./sold-dialog";

const FIELDS = clx(ROW, "flex flex-col gap-3");

function OrderForm({
  counter,
  onMade,
}: {
  counter: Counter;
  onMade: (order: OwnerOrder | null) => void;
}): ReactNode {
  const show = useShowDialog();
  const [lines, setLines] = useState<DraftLine[]>([]);
  const form = useForm<OrderValues>({
    defaultValues: NOTHING_TYPED,
    resolver: orderResolver(lines),
  });
  const [discount, delivery, waives_shipping] = useWatch({
    control: form.control,
    name: ["discount", "delivery", "waives_shipping"],
  });
  const sums = totalsOf({ ...NOTHING_TYPED, discount, delivery, waives_shipping }, lines, counter);
  const { recorded, send } = useOnce<OwnerOrder, Entry>();

  const endings: Record<string, (entry: Entry) => ReactElement> = {
    Cash: (entry) => <SoldDialog entry={entry} method="cash" onSold={onMade} />,
    Card: (entry) => <SoldDialog entry={entry} method="card-machine" onSold={onMade} />,
    "Send a link": (entry) => <LinkDialog entry={entry} sendOnce={send} onMade={onMade} />,
  };
  return (
    <Form {...form}>
      <RecordedNotice
        recorded={recorded}
        next="Edit or cancel it under Orders. Sending this makes a second order."
      />
      <div className="grid items-start gap-3 xl:grid-cols-2">
        <Container className="min-w-0 divide-y p-0">
          <PageHeading title="New order" />
          <OfferGrid
            offers={counter.offers}
            lines={lines}
            onAdd={(line) => setLines((earlier) => withOneMore(earlier, line))}
          />
        </Container>
        <div className="flex min-w-0 flex-col gap-3">
          <LineEditor offers={counter.offers} lines={lines} onChange={setLines}>
            <div className={FIELDS}>
              <TextField name="discount" label="Discount" placeholder="20 or 10%" optional />
            </div>
            <Totals {...sums} />
          </LineEditor>
          <Section title="Customer (optional)">
            <div className={FIELDS}>
              <CustomerFields suggests />
            </div>
          </Section>
          <Section title="Delivery">
            <div className={FIELDS}>
              <DeliveryFields />
              <SwitchField name="waives_shipping" label="Waive shipping" />
            </div>
          </Section>
        </div>
      </div>
      <Container className="shadow-elevation-flyout sticky bottom-0 flex flex-wrap items-center gap-2 px-3 py-2 md:px-6">
        <output aria-label="Total" className="txt-medium-plus grow whitespace-nowrap tabular-nums">
          {formatRand(sums.total)}
        </output>
        {Object.entries(endings).map(([label, dialog]) => (
          <Button
            key={label}
            className={clx(TAP_TARGET, "shrink-0")}
            disabled={lines.length === 0}
            onClick={form.handleSubmit((values) => show(dialog(entryOf(values, lines, counter))))}
          >
            {label}
          </Button>
        ))}
      </Container>
    </Form>
  );
}

/** Each order gets a fresh form, so nothing of one customer is left for the next. */
export function NewOrder({ counter }: { counter: Counter }): ReactNode {
  const [made, setMade] = useState<{ count: number; last: OwnerOrder | null }>({
    count: 0,
    last: null,
  });
  const onMade = (last: OwnerOrder | null): void => {
    setMade(({ count }) => ({ count: count + 1, last }));
    document.querySelector("main")?.scrollTo({ top: 0 });
  };
  return (
    <>
      {made.last && (
        <LastOrder order={made.last} onUndone={() => setMade({ ...made, last: null })} />
      )}
      <OrderForm key={made.count} counter={counter} onMade={onMade} />
    </>
  );
}
