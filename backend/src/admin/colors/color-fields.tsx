import type { Color, ColorSplit } from "@lbl/domain/values/palette";
import { Hint, Input } from "@medusajs/ui";
import type { ReactNode } from "react";
import { type FieldError, useController, useWatch } from "react-hook-form";
import { ChoiceChips } from "../forms/choice-chips";
import { ChoiceField } from "../forms/fields";
import { optionalCount } from "../forms/validation";
import { TAP_FIELD } from "../page/tap-target";
import { usePalette } from "./palette-query";
import { Swatch } from "./swatch";

/** A retired colour is offered only where it is chosen already. */
function useOffered(chosen: string[]): Color[] {
  const palette = usePalette().filter(({ retired }) => !retired);
  return [...new Set([...palette.map(({ name }) => name), ...chosen])];
}

export function ColorChips({ name }: { name: string }): ReactNode {
  const offered = useOffered(useWatch<Record<string, string[]>>({ name }));
  const choices = offered.map((color) => ({
    value: color,
    label: color,
    mark: <Swatch color={color} />,
  }));
  return <ChoiceChips name={name} choices={choices} />;
}

/** One colour. `none` is the value, and the wording, for no colour. */
export function ColorField({ name, none }: { name: string; none?: string }): ReactNode {
  const chosen = useWatch<Record<string, string>>({ name });
  const names = [none, ...useOffered([chosen])].filter((color): color is string => Boolean(color));
  return (
    <ChoiceField
      name={name}
      label="Colour"
      options={Object.fromEntries(names.map((one) => [one, one]))}
    />
  );
}

/** Counts as they are typed. A list, because a colour's name may not be fit for a field's. */
export type TypedCounts = [Color, string][];

export function typedCounts(split: ColorSplit): TypedCounts {
  return Object.entries(split).map(([color, count]) => [color, String(count)]);
}

/** Without the blank ones, and those of other colours. */
export function toSplit(typed: TypedCounts, colors: Color[]): ColorSplit {
  return Object.fromEntries(
    typed.flatMap(([color, text]) => {
      const count = optionalCount(text);
      return count !== null && colors.includes(color) ? [[color, count] as const] : [];
    }),
  );
}

export function ColorCounts(props: { name: string; legend: string; colors: Color[] }): ReactNode {
  const { field, fieldState } = useController<Record<string, TypedCounts>>({ name: props.name });
  const typed = new Map(field.value);
  // A fault in one colour's count comes under that colour's name.
  const [inner] = Object.values<FieldError | undefined>({ ...(fieldState.error as object) });
  const error = fieldState.error?.message ?? inner?.message;
  return (
    <fieldset className="grid grid-cols-3 gap-3">
      <legend className="txt-compact-small-plus mb-2">{props.legend}</legend>
      {props.colors.map((color) => (
        <label key={color} className="txt-compact-small flex min-w-0 flex-col justify-end gap-1">
          <span className="flex items-center gap-1.5 wrap-anywhere">
            <Swatch color={color} /> {color}
          </span>
          <Input
            inputMode="numeric"
            placeholder="0"
            className={TAP_FIELD}
            value={typed.get(color) ?? ""}
            onChange={({ target }) => field.onChange([...typed.set(color, target.value)])}
          />
        </label>
      ))}
      {error && (
        <Hint role="alert" variant="error" className="col-span-3">
          {error}
        </Hint>
      )}
    </fieldset>
  );
}
