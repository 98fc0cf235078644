import type { ColorChoice } from "@lbl/domain/line/schemas";
import { describeColors, splitEntries } from "@lbl/domain/values/palette";
import type { ReactNode } from "react";
import { Swatch } from "../../ui/swatch.tsx";

export function LineColors({ color, colors }: ColorChoice): ReactNode {
  const used = color ? [color] : splitEntries(colors ?? {}).map(([name]) => name);
  return (
    used.length > 0 && (
      <p className="flex flex-wrap items-center gap-x-1 gap-y-0.5 py-0.5 text-sm text-muted">
        {used.map((name) => (
          <Swatch key={name} color={name} className="size-3.5" />
        ))}
        <span className="ml-0.5">{describeColors({ color, colors })}</span>
      </p>
    )
  );
}
