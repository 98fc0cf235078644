import { type Color, PALETTE } from "@lbl/domain/values/palette";
import type { ReactNode } from "react";

/** A dab of printed filament. Decoration only: name the colour beside it. */
export function Swatch(props: { color: Color; className?: string }): ReactNode {
  return (
    <span
      className={`layered inline-block shrink-0 rounded-full inset-ring inset-ring-ink/25 forced-color-adjust-none ${props.className ?? "size-4"}`}
      style={{ backgroundColor: PALETTE[props.color] }}
    />
  );
}
