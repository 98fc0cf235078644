import type { Color } from "@lbl/domain/values/palette";
import { type ReactNode, useId } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Swatch } from "../../ui/swatch.tsx";
import type { ColorOption } from "./use-purchase.ts";

/** A colour seen as the side of its spool, over its name and what the shelf has of it. */
export function Spool({ color, available, onShelf }: ColorOption): ReactNode {
  return (
    <>
      <span className={`relative grid place-items-center ${available ? "" : "opacity-40"}`}>
        <Swatch color={color} className="size-10" />
        <span className="absolute size-3 rounded-full bg-paper ring-1 ring-ink/25" />
      </span>
      <span
        className={`text-center text-xs font-semibold wrap-anywhere ${available ? "" : "text-muted line-through"}`}
      >
        {color}
      </span>{" "}
      {onShelf !== null && (
        <span className="-mt-1 text-xs whitespace-nowrap text-muted">
          {onShelf > 0 ? `${onShelf} left` : available ? "To order" : "Sold out"}
        </span>
      )}
      {onShelf === null && !available && <span className="sr-only">(out of filament)</span>}
    </>
  );
}

export const SPOOL_BOX =
  "relative flex w-15 flex-col items-center gap-1 rounded-2xl border-2 border-transparent pt-1.5 pb-1";

export function ColorsOutNote({ colors }: { colors: ColorOption[] }): ReactNode {
  const { colors_out } = useShop();
  const out = colors.filter(({ color, available }) => !available && colors_out.includes(color));
  return (
    out.length > 0 && (
      <p className="mt-1 text-sm text-muted">
        Out of filament for now: {out.map(({ color }) => color).join(", ")}.
      </p>
    )
  );
}

interface Props {
  colors: ColorOption[];
  chosen: Color | undefined;
  onChoose: (color: Color) => void;
}

export function ColorPicker({ colors, chosen, onChoose }: Props): ReactNode {
  const name = useId();
  return (
    <fieldset>
      <legend className="mb-2 font-bold">Colour{chosen && `: ${chosen}`}</legend>
      <div className="flex flex-wrap gap-1">
        {colors.map((option) => (
          <label
            key={option.color}
            className={`${SPOOL_BOX} has-checked:border-plate has-checked:bg-white`}
          >
            <Spool {...option} />
            <input
              type="radio"
              name={name}
              checked={option.color === chosen}
              disabled={!option.available}
              className="absolute inset-0 size-full appearance-none rounded-2xl enabled:cursor-pointer"
              onChange={() => onChoose(option.color)}
              // A tap on the one that was preselected is a choice too, and shows its picture.
              onClick={() => onChoose(option.color)}
            />
          </label>
        ))}
      </div>
      <ColorsOutNote colors={colors} />
    </fieldset>
  );
}
