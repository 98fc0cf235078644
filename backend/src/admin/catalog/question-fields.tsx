import type { Question } from "@lbl/domain/catalog/schemas";
import type { ReactNode } from "react";
import { useFieldArray, useFormContext, useWatch } from "react-hook-form";
import {
  AmountField,
  ChoiceField,
  CountField,
  ParagraphsField,
  SwitchField,
  TextField,
} from "../forms/fields";
import { FormRow, type Rows } from "./form-rows";
import type { ProductValues } from "./product-values";
import { toQuestionValues } from "./question-values";

const KINDS: Record<Question["kind"], string> = {
  text: "Text",
  choice: "A choice",
  picture: "A picture",
};

function QuestionFields({ index }: { index: number }): ReactNode {
  const { control } = useFormContext<ProductValues>();
  const prefix = `questions.${index}.` as const;
  const kind = useWatch({ control, name: `${prefix}kind` });
  return (
    <>
      <TextField name={`${prefix}label`} label="Question" placeholder="Name on the keyring" />
      <ChoiceField name={`${prefix}kind`} label="The answer is" options={KINDS} />
      {kind === "choice" && (
        <ParagraphsField
          name={`${prefix}choices`}
          label="Choices"
          hint="One on each line."
          rows={3}
        />
      )}
      <div className="grid grid-cols-2 items-end gap-3">
        {kind === "text" && <CountField name={`${prefix}max_length`} label="Most characters" />}
        <AmountField name={`${prefix}price`} label="Extra for each unit" />
      </div>
      <SwitchField name={`${prefix}required`} label="Must be answered" />
    </>
  );
}

export function useQuestions(): Rows {
  const { fields, append, remove } = useFieldArray<ProductValues, "questions">({
    name: "questions",
  });
  const add = (): void =>
    append(toQuestionValues(), { focusName: `questions.${fields.length}.label` });
  return { ids: fields.map(({ id }) => id), add, remove };
}

export function QuestionRows({ questions }: { questions: Rows }): ReactNode {
  return questions.ids.map((id, index) => (
    <FormRow key={id} what="Question" index={index} onRemove={() => questions.remove(index)}>
      <QuestionFields index={index} />
    </FormRow>
  ));
}
