import { CheckMini } from "@medusajs/icons";
import { Button, clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useController } from "react-hook-form";
import { TAP_TARGET } from "../page/tap-target";

interface Choice {
  value: string;
  label: string;
  mark?: ReactNode;
}

interface Props {
  name: string;
  choices: Choice[];
  /** There are others, and those of them that are chosen stay so. */
  isPart?: boolean;
}

/** Any number of choices, each one tap. The value keeps the order in which they are offered. */
export function ChoiceChips({ name, choices, isPart }: Props): ReactNode {
  const { field } = useController<Record<string, string[]>>({ name });
  const isChosen = (value: string): boolean => field.value.includes(value);
  const toggle = (tapped: string): void =>
    field.onChange([
      ...field.value.filter((value) => isPart && choices.every((choice) => choice.value !== value)),
      ...choices
        .map(({ value }) => value)
        .filter((value) => isChosen(value) !== (value === tapped)),
    ]);

  return (
    <div className="flex flex-wrap gap-2">
      {choices.map(({ value, label, mark }) => (
        <Button
          key={value}
          type="button"
          variant={isChosen(value) ? "primary" : "secondary"}
          aria-pressed={isChosen(value)}
          className={clx(TAP_TARGET, "max-w-full")}
          onClick={() => toggle(value)}
        >
          {mark ?? (
            <CheckMini aria-hidden className={clx("shrink-0", !isChosen(value) && "opacity-20")} />
          )}
          <span className="truncate">{label}</span>
        </Button>
      ))}
    </div>
  );
}
