import type { CounterOffer } from "@lbl/domain/counter/schemas";
import { choiceSchema, ownerItemFields } from "@lbl/domain/line/schemas";
import { splitSize } from "@lbl/domain/values/palette";
import { plainAmount } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { AmountField, ChoiceField, CountField, SwitchField, TextField } from "../forms/fields";
import { optionalCount, schemaResolver, typedCount } from "../forms/validation";
import { FormDialog } from "../page/dialog";
import { type DraftLine, isInWords } from "./draft-line";

interface Props {
  line: DraftLine;
  /** Missing for a product that is no longer sold, whose colour then stays. */
  offer?: CounterOffer;
  onSave: (line: DraftLine) => void;
}

interface Values {
  title: string;
  unit_price: string;
  quantity: string;
  to_print: boolean;
  color?: string;
  colors?: Record<string, string>;
}

function valuesOf(
  { title, unit_price, quantity, to_print = true, choice }: DraftLine,
  offer?: CounterOffer,
): Values {
  const counts = offer?.colors.map((color): [string, string] => [
    color,
    String(choice.colors?.[color] ?? ""),
  ]);
  return {
    ...{ title, to_print, color: choice.color },
    unit_price: title ? plainAmount(unit_price) : "",
    quantity: String(quantity),
    colors: choice.colors && counts && Object.fromEntries(counts),
  };
}

export function LineDialog({ line, offer, onSave }: Props): ReactNode {
  const { colors: offered = [], pack_of = null } = offer ?? {};
  const schema = ownerItemFields
    .required({ unit_price: true })
    .refine(({ colors }) => !colors || splitSize(colors) === pack_of, {
      path: ["colors", offered[0] ?? ""],
      error: `The colours must add up to ${pack_of}.`,
    });
  const toItem = ({ title, quantity, colors, ...values }: Values): unknown => ({
    ...values,
    title: isInWords(line) ? title : undefined,
    quantity: typedCount(quantity),
    colors:
      colors &&
      Object.fromEntries(
        Object.entries(colors).map(([name, typed]) => [name, optionalCount(typed) ?? 0]),
      ),
  });
  const defaultValues = valuesOf(line, offer);
  const form = useForm<Values>({ defaultValues, resolver: schemaResolver(schema, toItem) });

  const save = (values: Values): Promise<void> => {
    const {
      title = line.title,
      unit_price = 0,
      quantity,
      to_print,
      ...chosen
    } = schema.parse(toItem(values));
    const choice = offer ? choiceSchema.parse(chosen) : line.choice;
    onSave({ ...line, title, unit_price, quantity, to_print, choice });
    return Promise.resolve();
  };

  return (
    <FormDialog
      form={form}
      send={save}
      title={line.title || "A line in your own words"}
      description={
        isInWords(line) ? "It takes nothing from your stock." : "The price is for this order only."
      }
      confirm={line.title ? "Done" : "Add it"}
      failure="The line was not changed."
    >
      {isInWords(line) && <TextField name="title" label="What it is" />}
      <div className="grid grid-cols-2 gap-3">
        <AmountField name="unit_price" label="Price each" />
        <CountField name="quantity" label="Quantity" />
      </div>
      {line.choice.color && offered.length > 0 && (
        <ChoiceField
          name="color"
          label="Colour"
          options={Object.fromEntries(offered.map((color) => [color, color]))}
        />
      )}
      {defaultValues.colors && (
        <fieldset className="grid grid-cols-3 gap-3">
          <legend className="txt-small text-ui-fg-subtle mb-2">In each pack of {pack_of}</legend>
          {offered.map((color) => (
            <CountField key={color} name={`colors.${color}`} label={color} placeholder="0" />
          ))}
        </fieldset>
      )}
      {isInWords(line) && <SwitchField name="to_print" label="It needs printing" />}
    </FormDialog>
  );
}
