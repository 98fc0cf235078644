import { monthOf } from "@lbl/domain/books/period";
import type { Period } from "@lbl/domain/books/schemas";
import { localDate } from "@lbl/domain/values/calendar";
import { Button, clx, Input } from "@medusajs/ui";
import type { ReactNode } from "react";
import { ROW } from "../page/section";
import { TAP_FIELD, TAP_TARGET } from "../page/tap-target";

const MONTHS = { "This month": 0, "Last month": -1 };
const ENDS = [
  ["from", "From"],
  ["to", "To"],
] as const;

export const monthFromNow = (shift: number): Period => monthOf(localDate(new Date()), shift);

interface Props {
  period: Period;
  onChange: (period: Period) => void;
}

export function PeriodPicker({ period, onChange }: Props): ReactNode {
  return (
    <div className={clx(ROW, "grid grid-cols-2 items-end gap-2 md:max-w-2xl md:grid-cols-4")}>
      {ENDS.map(([end, label]) => (
        <label
          key={end}
          className="txt-compact-xsmall text-ui-fg-subtle flex min-w-0 flex-col gap-1"
        >
          {label}
          <Input
            type="date"
            className={TAP_FIELD}
            value={period[end]}
            onChange={({ target }) => target.value && onChange({ ...period, [end]: target.value })}
          />
        </label>
      ))}
      {Object.entries(MONTHS).map(([label, shift]) => (
        <Button
          key={label}
          variant="secondary"
          className={clx(TAP_TARGET, "w-full")}
          onClick={() => onChange(monthFromNow(shift))}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}
