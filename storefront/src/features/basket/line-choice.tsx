import { colorsOf, describeChoice } from "@lbl/domain/line/choice";
import type { Choice } from "@lbl/domain/line/schemas";
import type { ReactNode } from "react";
import { Swatch } from "../../ui/swatch.tsx";

export function LineChoice({ choice }: { choice: Choice }): ReactNode {
  const words = describeChoice(choice);
  return (
    words && (
      <p className="flex flex-wrap items-center gap-x-1 gap-y-0.5 py-0.5 text-sm text-muted">
        {colorsOf(choice).map((name) => (
          <Swatch key={name} color={name} className="size-3.5" />
        ))}
        <span className="ml-0.5">{words}</span>
      </p>
    )
  );
}
