import {
  type Color,
  type ColorSplit,
  countIn,
  splitEntries,
  splitSize,
} from "@lbl/domain/values/palette";
import { type ReactNode, useState } from "react";
import { Icon } from "../../ui/icon.tsx";
import { Swatch } from "../../ui/swatch.tsx";
import { ColorsOutNote, Spool, SPOOL_BOX } from "./color-picker.tsx";
import type { ColorOption } from "./use-purchase.ts";

interface Props {
  colors: ColorOption[];
  units: number;
  split: ColorSplit;
  onChange: (split: ColorSplit) => void;
}

/** A tap on a spool gives one more unit of the pack that colour. */
export function ColorSplitPicker({ colors, units, split, onChange }: Props): ReactNode {
  const [latest, setLatest] = useState<Color>();
  const entries = splitEntries(split);
  const chosen = splitSize(split);
  const left = units - chosen;
  const add = (color: Color, count: number): void => {
    setLatest(color);
    const counts = splitEntries({ ...split, [color]: countIn(split, color) + count });
    onChange(Object.fromEntries(counts));
  };

  return (
    <fieldset>
      <legend className="mb-2 font-bold">Tap a colour for each unit in the pack</legend>
      <div className="flex flex-wrap gap-1">
        {colors.map((option) => (
          <button
            key={option.color}
            type="button"
            disabled={left <= 0 || !option.available}
            className={`${SPOOL_BOX} enabled:hover:bg-white enabled:active:scale-95 disabled:cursor-not-allowed ${left <= 0 ? "opacity-45" : ""}`}
            onClick={() => {
              add(option.color, 1);
            }}
          >
            <Spool {...option} />
          </button>
        ))}
      </div>
      <ColorsOutNote colors={colors} />
      <div className="mt-3 rounded-2xl bg-sand p-3">
        <div className="flex flex-wrap items-center gap-1.5">
          {entries.flatMap(([color, count]) =>
            Array.from({ length: count }, (_, unit) => (
              <Swatch key={`${color}${unit}`} color={color} className="size-7 animate-rise" />
            )),
          )}
          {Array.from({ length: left }, (_, unit) => (
            <span key={unit} className="size-7 rounded-full border-2 border-dashed border-edge" />
          ))}
          <p
            role="status"
            className="ml-auto pl-2 text-sm font-bold"
          >{`${chosen} of ${units} chosen`}</p>
        </div>
        {chosen > 0 && (
          <div className="mt-3 flex flex-wrap gap-2 text-sm font-semibold">
            {entries.map(([color, count]) => (
              <button
                key={color}
                type="button"
                aria-label={`${count} ${color}: remove one`}
                className="flex min-h-10 items-center gap-1.5 rounded-full bg-white pr-2.5 pl-3.5"
                onClick={() => {
                  add(color, -1);
                }}
              >
                {`${count} ${color}`}
                <Icon name="minus" className="size-4 rounded-full bg-sand" />
              </button>
            ))}
            {latest && split[latest] && left > 1 && (
              <button
                type="button"
                className="link min-h-10 px-2"
                onClick={() => {
                  add(latest, left);
                }}
              >
                Make the rest the same
              </button>
            )}
          </div>
        )}
      </div>
    </fieldset>
  );
}
