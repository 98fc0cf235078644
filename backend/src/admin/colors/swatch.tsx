import { type Color, swatchStyle } from "@lbl/domain/values/palette";
import type { ReactNode } from "react";
import { usePalette } from "./palette-query";

export function Swatch({ color }: { color: Color }): ReactNode {
  return (
    <span
      title={color}
      aria-hidden
      className="inline-block size-4 shrink-0 rounded-full ring-1 ring-zinc-400/70"
      style={swatchStyle(usePalette(), color)}
    />
  );
}
