import { type ReactNode, useState } from "react";
import { Icon } from "./icon.tsx";

interface Props {
  value: number;
  max: number;
  onChange: (quantity: number) => void;
  /** What is being counted, where a page has several. */
  of?: string;
}

export function QuantityInput({ value, max, onChange, of }: Props): ReactNode {
  // What is in the box while it is no quantity yet: empty, or 0.
  const [unfinished, setUnfinished] = useState<string | null>(null);
  const subject = of ? ` of ${of}` : "";
  const step = (by: 1 | -1): ReactNode => (
    <button
      type="button"
      className="icon-button rounded-xl"
      aria-label={`${by > 0 ? "Increase" : "Decrease"} quantity${subject}`}
      disabled={by > 0 ? value >= max : value <= 1}
      onClick={() => {
        onChange(value + by);
      }}
    >
      <Icon name={by > 0 ? "plus" : "minus"} />
    </button>
  );

  return (
    <div className="inline-flex shrink-0 items-center rounded-xl border border-edge bg-white">
      {step(-1)}
      <input
        type="number"
        inputMode="numeric"
        aria-label={`Quantity${subject}`}
        min={1}
        max={Math.max(1, max)}
        value={unfinished ?? value}
        className="h-11 w-9 [appearance:textfield] text-center font-bold [&::-webkit-inner-spin-button]:appearance-none"
        onChange={({ target }) => {
          const typed = Math.floor(Number(target.value));
          setUnfinished(typed >= 1 ? null : target.value);
          if (typed >= 1) onChange(Math.max(1, Math.min(typed, max)));
        }}
        onBlur={() => {
          setUnfinished(null);
        }}
      />
      {step(1)}
    </div>
  );
}
