import { type Color, swatchStyle } from "@lbl/domain/values/palette";
import type { ReactNode } from "react";
import { useShop } from "../api/shop-context.ts";

/** A dab of printed filament. Decoration only: name the colour beside it. */
export function Swatch(props: { color: Color; className?: string }): ReactNode {
  return (
    <span
      className={`layered inline-block shrink-0 rounded-full inset-ring inset-ring-ink/25 forced-color-adjust-none ${props.className ?? "size-4"}`}
      style={swatchStyle(useShop().palette, props.color)}
    />
  );
}
