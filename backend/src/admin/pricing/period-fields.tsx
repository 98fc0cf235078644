import type { Period } from "@lbl/domain/pricing/period";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { StatusBadge } from "@medusajs/ui";
import type { ReactNode } from "react";
import { TextField } from "../forms/fields";

export type PeriodValues = Record<"starts_at" | "ends_at", string>;

export function toPeriodValues(period?: Period): PeriodValues {
  const shown = (time?: string | null): string =>
    time ? formatDateTime(time).replace(" ", "T") : "";
  return { starts_at: shown(period?.starts_at), ends_at: shown(period?.ends_at) };
}

export function PeriodFields(): ReactNode {
  return (
    <>
      <TextField optional type="datetime-local" name="starts_at" label="Starts" />
      <TextField
        optional
        type="datetime-local"
        name="ends_at"
        label="Ends"
        hint="In South African time."
      />
    </>
  );
}

const STANDINGS = {
  waiting: ["blue", "Not yet"],
  running: ["green", "Running"],
  ended: ["grey", "Ended"],
  off: ["grey", "Switched off"],
  spent: ["grey", "Used up"],
} as const;

export function StandingBadge({ standing }: { standing: keyof typeof STANDINGS }): ReactNode {
  const [color, words] = STANDINGS[standing];
  return (
    <StatusBadge color={color} className="shrink-0">
      {words}
    </StatusBadge>
  );
}
