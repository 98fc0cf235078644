import type { Question } from "@lbl/domain/catalog/schemas";
import type { CounterOffer } from "@lbl/domain/counter/schemas";
import { formatRand } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";
import { useForm, useWatch } from "react-hook-form";
import { ColorCounts } from "../colors/color-fields";
import { usePalette } from "../colors/palette-query";
import { AmountField, ChoiceField, CountField, SwitchField, TextField } from "../forms/fields";
import { FormDialog } from "../page/dialog";
import { type DraftLine, hasOwnTitle, isInWords } from "./draft-line";
import {
  changedLine,
  lineResolver,
  type LineValues,
  typedQuestions,
  UNANSWERED,
  valuesOf,
} from "./line-values";

interface Props {
  line: DraftLine;
  /** Missing for a product that is no longer sold, whose colour and answers then stay. */
  offer?: CounterOffer;
  /** With these, a file or a line in words can be given its filament. */
  materials?: string[];
  onSave: (line: DraftLine) => void;
}

const optionsOf = (names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, name]));

function AnswerField({ id, label, kind, required, choices = [], price }: Question): ReactNode {
  const field = {
    name: `answers.${id}`,
    label: price && !required ? `${label} (adds ${formatRand(price)} each)` : label,
  };
  return kind === "choice" ? (
    <ChoiceField {...field} options={{ [UNANSWERED]: "Not chosen", ...optionsOf(choices) }} />
  ) : (
    <TextField {...field} dir="auto" optional={!required} />
  );
}

function FilamentFields({ materials }: { materials: string[] }): ReactNode {
  const colors = usePalette().map(({ name }) => name);
  if (!useWatch<LineValues, "to_print">({ name: "to_print" })) return null;
  return (
    <div className="grid grid-cols-2 gap-3">
      <ChoiceField
        name="filament.material"
        label="Material"
        options={{ [UNANSWERED]: "Not chosen", ...optionsOf(materials) }}
      />
      <ChoiceField
        name="filament.color"
        label="Colour"
        options={{ [UNANSWERED]: "Not chosen", ...optionsOf(colors) }}
      />
    </div>
  );
}

export function LineDialog({ line, offer, materials, onSave }: Props): ReactNode {
  const { colors: offered = [], pack_of } = offer ?? {};
  const defaultValues = valuesOf(line, offer);
  const form = useForm<LineValues>({ defaultValues, resolver: lineResolver(line, offer) });
  return (
    <FormDialog
      form={form}
      send={(values) => Promise.resolve(onSave(changedLine(line, values, offer)))}
      title={line.title || "A line in your own words"}
      description={
        hasOwnTitle(line)
          ? "It takes nothing from your stock."
          : "The price is for this order only."
      }
      confirm={line.title ? "Done" : "Add it"}
      failure="The line was not changed."
    >
      {hasOwnTitle(line) && <TextField name="title" label="What it is" />}
      {typedQuestions(offer).map((question) => (
        <AnswerField key={question.id} {...question} />
      ))}
      <div className="grid grid-cols-2 gap-3">
        <AmountField name="unit_price" label="Price each" />
        <CountField name="quantity" label="Quantity" />
      </div>
      {line.choice.color && offered.length > 0 && (
        <ChoiceField name="color" label="Colour" options={optionsOf(offered)} />
      )}
      {defaultValues.colors && (
        <ColorCounts name="colors" legend={`In each pack of ${pack_of}`} colors={offered} />
      )}
      {isInWords(line) && <SwitchField name="to_print" label="It needs printing" />}
      {materials && hasOwnTitle(line) && <FilamentFields materials={materials} />}
    </FormDialog>
  );
}
