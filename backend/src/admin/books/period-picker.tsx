import { monthOf } from "@lbl/domain/books/period";
import type { Period } from "@lbl/domain/books/schemas";
import { localDate } from "@lbl/domain/values/calendar";
import { Button, clx, Input } from "@medusajs/ui";
import type { ReactNode } from "react";
import { ROW } from "../page/section";
import { TAP_FIELD, TAP_TARGET } from "../page/tap-target";

const ENDS = [
  ["from", "From"],
  ["to", "To"],
] as const;

export const monthFromNow = (shift: number): Period => monthOf(localDate(new Date()), shift);

type Shortcuts = Record<string, () => Period>;

export const MONTHS: Shortcuts = {
  "This month": () => monthFromNow(0),
  "Last month": () => monthFromNow(-1),
};

const USUAL: Shortcuts = {
  Today: () => ({ from: localDate(new Date()), to: localDate(new Date()) }),
  ...MONTHS,
};

interface Props {
  period: Period;
  onChange: (period: Period) => void;
  /** Three fit. */
  shortcuts?: Shortcuts;
}

export function PeriodPicker({ period, onChange, shortcuts = USUAL }: Props): ReactNode {
  return (
    <div className={clx(ROW, "grid grid-cols-6 items-end gap-2 md:max-w-3xl md:grid-cols-12")}>
      {ENDS.map(([end, label]) => (
        <label
          key={end}
          className="txt-compact-xsmall text-ui-fg-subtle col-span-3 flex min-w-0 flex-col gap-1"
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
      {Object.entries(shortcuts).map(([label, periodNow]) => (
        <Button
          key={label}
          variant="secondary"
          className={clx(TAP_TARGET, "col-span-2 w-full px-1")}
          onClick={() => onChange(periodNow())}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}
