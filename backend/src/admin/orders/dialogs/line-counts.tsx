import { describeLine } from "@lbl/domain/line/choice";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import type { ReactNode } from "react";
import { useController } from "react-hook-form";
import { Stepper } from "../../page/stepper";

export interface Counted {
  id: string;
  quantity: number;
}

type Line = OwnerOrder["items"][number];

interface Props {
  /** A field that holds the lines that have a count. */
  name: string;
  legend: string;
  lines: Line[];
  mostOf: (line: Line) => number;
}

/** Picks so many of each of an order's lines. */
export function LineCounts({ name, legend, lines, mostOf }: Props): ReactNode {
  const { field, fieldState } = useController<Record<string, Counted[]>>({ name });
  const countOf = ({ id }: Line): number => field.value.find((one) => one.id === id)?.quantity ?? 0;
  const change = (changed: Line, quantity: number): void =>
    field.onChange(
      lines
        .map((line) => ({ id: line.id, quantity: line === changed ? quantity : countOf(line) }))
        .filter((one) => one.quantity > 0),
    );
  return (
    <fieldset className="txt-small flex flex-col gap-2">
      <legend className="mb-2 font-medium">{legend}</legend>
      {lines.map((line) => {
        const label = describeLine({ title: line.title, choice: line });
        return (
          <div key={line.id} className="flex items-center justify-between gap-3">
            <span className="wrap-anywhere">{label}</span>
            <Stepper
              label={label}
              value={countOf(line)}
              most={mostOf(line)}
              onChange={(quantity) => change(line, quantity)}
            />
          </div>
        );
      })}
      {fieldState.error?.message && (
        <span role="alert" className="text-ui-fg-error">
          {fieldState.error.message}
        </span>
      )}
    </fieldset>
  );
}
