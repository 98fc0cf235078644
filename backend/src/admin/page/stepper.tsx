import { Minus, Plus } from "@medusajs/icons";
import { IconButton } from "@medusajs/ui";
import type { ReactNode } from "react";
import { TAP_TARGET } from "./tap-target";

interface Props {
  /** What is counted. */
  label: string;
  value: number;
  most: number;
  onChange: (value: number) => void;
}

/** A count from 0 up, a tap at a time. */
export function Stepper({ label, value, most, onChange }: Props): ReactNode {
  return (
    <div role="group" aria-label={label} className="flex shrink-0 items-center">
      <IconButton
        type="button"
        aria-label="One less"
        className={TAP_TARGET}
        disabled={value <= 0}
        onClick={() => onChange(value - 1)}
      >
        <Minus />
      </IconButton>
      <output className="txt-medium-plus min-w-9 text-center tabular-nums">{value}</output>
      <IconButton
        type="button"
        aria-label="One more"
        className={TAP_TARGET}
        disabled={value >= most}
        onClick={() => onChange(value + 1)}
      >
        <Plus />
      </IconButton>
    </div>
  );
}
