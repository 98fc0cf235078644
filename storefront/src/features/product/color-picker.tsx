import type { Color } from "@lbl/domain/values/palette";
import { type ReactNode, useId } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Swatch } from "../../ui/swatch.tsx";

/** A colour seen as the side of its spool, over its name. */
export function Spool({ color, out }: { color: Color; out: boolean }): ReactNode {
  return (
    <>
      <span className={`relative grid place-items-center ${out ? "opacity-40" : ""}`}>
        <Swatch color={color} className="size-10" />
        <span className="absolute size-3 rounded-full bg-paper ring-1 ring-ink/25" />
      </span>
      <span className={`text-xs font-semibold ${out ? "text-muted line-through" : ""}`}>
        {color}
      </span>
      {out && <span className="sr-only">(out of filament)</span>}
    </>
  );
}

export const SPOOL_BOX =
  "relative flex w-15 flex-col items-center gap-1 rounded-2xl border-2 border-transparent pt-1.5 pb-1";

export function ColorsOutNote({ colors }: { colors: Color[] }): ReactNode {
  const { colors_out } = useShop();
  const out = colors.filter((color) => colors_out.includes(color));
  return (
    out.length > 0 && (
      <p className="mt-1 text-sm text-muted">Out of filament for now: {out.join(", ")}.</p>
    )
  );
}

interface Props {
  colors: Color[];
  chosen: Color | undefined;
  onChoose: (color: Color) => void;
}

export function ColorPicker({ colors, chosen, onChoose }: Props): ReactNode {
  const { colors_out } = useShop();
  const name = useId();
  return (
    <fieldset>
      <legend className="mb-2 font-bold">Colour{chosen && `: ${chosen}`}</legend>
      <div className="flex flex-wrap gap-1">
        {colors.map((color) => (
          <label
            key={color}
            className={`${SPOOL_BOX} has-checked:border-plate has-checked:bg-white`}
          >
            <Spool color={color} out={colors_out.includes(color)} />
            <input
              type="radio"
              name={name}
              checked={color === chosen}
              disabled={colors_out.includes(color)}
              className="absolute inset-0 size-full appearance-none rounded-2xl enabled:cursor-pointer"
              onChange={() => {
                onChoose(color);
              }}
            />
          </label>
        ))}
      </div>
      <ColorsOutNote colors={colors} />
    </fieldset>
  );
}
