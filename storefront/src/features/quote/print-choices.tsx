import type { Unit } from "@lbl/domain/mesh/options";
import { infillOf, type Quality } from "@lbl/domain/mesh/quality";
import { LIMITS } from "@lbl/domain/values/limits";
import { useSuspenseQuery } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import { SelectField, TextField } from "../../ui/field.tsx";
import { QuantityInput } from "../../ui/quantity-input.tsx";
import type { Choices } from "./attachments.ts";
import { estimatorQuery } from "./queries.ts";

const INFILLS = { 5: "light", 15: "usual", 30: "firm", 40: "strong", 50: "tough", 100: "solid" };

export const QUALITY_NAMES: Record<Quality, string> = {
  draft: "Draft: quickest",
  standard: "Standard",
  fine: "Fine: smoothest",
  strong: "Strong: for loads",
};

const UNIT_NAMES: Record<Unit, string> = { mm: "mm", cm: "cm", inch: "inches", m: "metres" };

/** Every new size is measured afresh, so a number is not sent until it has been typed. */
const PAUSE_MS = 500;

const readPercent = (typed: string): number | undefined => {
  const percent = Number(typed.replace(/[\s%]/g, "").replace(",", "."));
  return percent >= 0.1 && percent <= 100_000 ? percent : undefined;
};

function ScaleField(props: { scale: number; onChange: (scale: number) => void }): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const timer = useRef<number>(undefined);
  const settle = (text: string): void => {
    clearTimeout(timer.current);
    const percent = readPercent(text);
    if (percent) props.onChange(percent / 100);
  };
  return (
    <TextField
      label="Scale (%)"
      inputMode="decimal"
      value={typed ?? Number((props.scale * 100).toPrecision(6))}
      error={typed && !readPercent(typed) ? "From 0.1 to 100 000." : undefined}
      onChange={({ target: { value } }) => {
        setTyped(value);
        clearTimeout(timer.current);
        timer.current = window.setTimeout(() => settle(value), PAUSE_MS);
      }}
      onBlur={({ target }) => {
        settle(target.value);
        setTyped(null);
      }}
    />
  );
}

interface Props {
  name: string;
  choices: Choices;
  /** The file states its unit. */
  hasUnit: boolean;
  onChoose: (choices: Partial<Choices>) => void;
}

interface SizeProps extends Pick<Props, "hasUnit"> {
  choices: Pick<Choices, "quality" | "infill" | "scale" | "unit">;
  onChoose: (choices: Partial<Pick<Choices, "infill" | "scale" | "unit">>) => void;
}

export function SizeFields({ choices, hasUnit, onChoose }: SizeProps): ReactNode {
  return (
    <>
      <SelectField
        label="Infill"
        value={infillOf(choices)}
        onChange={({ target }) => onChoose({ infill: Number(target.value) })}
      >
        {Object.entries(INFILLS).map(([percent, word]) => (
          <option key={percent} value={percent}>
            {percent}% {word}
          </option>
        ))}
      </SelectField>
      <ScaleField scale={choices.scale} onChange={(scale) => onChoose({ scale })} />
      {!hasUnit && (
        <SelectField
          label="Unit"
          value={choices.unit}
          // The options below are the units.
          onChange={({ target }) => onChoose({ unit: target.value as Unit })}
        >
          {Object.entries(UNIT_NAMES).map(([unit, word]) => (
            <option key={unit} value={unit}>
              {word}
            </option>
          ))}
        </SelectField>
      )}
    </>
  );
}

export function PrintChoices({ name, choices, hasUnit, onChoose }: Props): ReactNode {
  const { materials, colors } = useSuspenseQuery(estimatorQuery).data.estimator;
  const material = choices.material ?? materials[0] ?? "";
  return (
    <div
      className="grid grid-cols-2 gap-x-3 sm:grid-cols-3"
      // Enter here means "work it out", not "send my request".
      onKeyDown={(event) => {
        if (event.key === "Enter" && event.target instanceof HTMLInputElement)
          event.preventDefault();
      }}
    >
      <SelectField
        label="Material"
        value={material}
        onChange={({ target: { value } }) =>
          onChoose({
            material: value,
            color: colors[value]?.find((name) => name === choices.color),
          })
        }
      >
        {materials.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </SelectField>
      <SelectField
        label="Colour"
        value={choices.color ?? ""}
        onChange={({ target }) => onChoose({ color: target.value || undefined })}
      >
        <option value="">Any</option>
        {colors[material]?.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </SelectField>
      <SelectField
        label="Quality"
        value={choices.quality}
        // The options below are the qualities.
        onChange={({ target }) => onChoose({ quality: target.value as Quality })}
      >
        {Object.entries(QUALITY_NAMES).map(([quality, word]) => (
          <option key={quality} value={quality}>
            {word}
          </option>
        ))}
      </SelectField>
      <SizeFields {...{ choices, hasUnit, onChoose }} />
      <div className="pb-6">
        <p className="mb-1.5 text-sm font-bold">Quantity</p>
        <QuantityInput
          of={name}
          value={choices.quantity}
          max={LIMITS.lineQuantity}
          onChange={(quantity) => onChoose({ quantity })}
        />
      </div>
    </div>
  );
}
