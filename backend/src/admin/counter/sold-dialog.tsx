import { inCoins } from "@lbl/domain/money/payment-method";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { amount } from "@lbl/domain/values/fields";
import { formatCents, toCents, toRand } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";
import { useForm, useWatch } from "react-hook-form";
import { z } from "zod";
import { AmountField, SwitchField } from "../forms/fields";
import { blankAsNull, schemaResolver } from "../forms/validation";
import { FormDialog } from "../page/dialog";
import type { Entry } from "./order-values";
import { sell } from "./sale-queue";
import { useShortStock } from "./use-short-stock";

interface Props {
  entry: Entry;
  method: "cash" | "card-machine";
  /** Without an order, the sale waits on the phone. */
  onSold: (order: OwnerOrder | null) => void;
}

interface Values {
  given: string;
  handed_over: boolean;
}

export function SoldDialog({ entry, method, onSold }: Props): ReactNode {
  const isCash = method === "cash";
  const total = toCents(entry.total);
  const due = isCash ? inCoins(total) : total;
  const isCollected = (entry.body.delivery?.method ?? "free-collection") === "free-collection";
  const enough = amount.refine(
    (rand) => toCents(rand) >= due,
    `That is less than ${formatCents(due)}.`,
  );
  const form = useForm<Values>({
    defaultValues: { given: "", handed_over: isCollected },
    resolver: schemaResolver(z.object({ given: enough.nullable() }), ({ given }) => ({
      given: blankAsNull(given),
    })),
  });
  const given = enough.safeParse(useWatch({ control: form.control, name: "given" })).data;
  const short = useShortStock();

  const send = async ({ handed_over }: Values): Promise<void> => {
    const payment = { method, amount: due > 0 ? toRand(due) : undefined };
    const body = { ...entry.body, payment, handed_over, sell_anyway: short.isTold };
    onSold(await sell({ ...entry, body, total: toRand(due) }).catch(short.explain));
  };

  const rounded =
    due < total ? `Rounded down from ${formatCents(total)}.` : "Count it before you tap Sold.";
  return (
    <FormDialog
      form={form}
      send={send}
      title={`${formatCents(due)} ${isCash ? "in cash" : "on the card machine"}`}
      description={isCash ? rounded : "Tap Sold once the machine has approved it."}
      confirm={short.isTold ? "Sell anyway" : "Sold"}
      dismiss="Back"
      failure="The sale was not recorded."
    >
      {isCash && (
        <div className="grid grid-cols-2 items-start gap-3">
          <AmountField name="given" label="Cash given" placeholder="Optional" />
          <output className="flex flex-col gap-2">
            <span className="txt-compact-small-plus">Change</span>
            <span className="text-2xl font-medium tabular-nums">
              {formatCents(given === undefined ? 0 : toCents(given) - due)}
            </span>
          </output>
        </div>
      )}
      {isCollected && (
        <SwitchField
          name="handed_over"
          label="Handed over now"
          hint="Off puts it in the print queue."
        />
      )}
      {short.notice}
    </FormDialog>
  );
}
