import type { Question } from "@lbl/domain/catalog/schemas";
import type { CounterOffer } from "@lbl/domain/counter/schemas";
import { formatRand } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { ColorCounts } from "../colors/color-fields";
import { AmountField, ChoiceField, CountField, SwitchField, TextField } from "../forms/fields";
import { FormDialog } from "../page/dialog";
import { type DraftLine, isInWords } from "./draft-line";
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

export function LineDialog({ line, offer, onSave }: Props): ReactNode {
  const { colors: offered = [], pack_of } = offer ?? {};
  const defaultValues = valuesOf(line, offer);
  const form = useForm<LineValues>({ defaultValues, resolver: lineResolver(line, offer) });
  return (
    <FormDialog
      form={form}
      send={(values) => Promise.resolve(onSave(changedLine(line, values, offer)))}
      title={line.title || "A line in your own words"}
      description={
        isInWords(line) ? "It takes nothing from your stock." : "The price is for this order only."
      }
      confirm={line.title ? "Done" : "Add it"}
      failure="The line was not changed."
    >
      {isInWords(line) && <TextField name="title" label="What it is" />}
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
    </FormDialog>
  );
}
