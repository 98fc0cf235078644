import { answerFault, countCharacters, NO_RETURN } from "@lbl/domain/catalog/questions";
import type { Question } from "@lbl/domain/catalog/schemas";
import { formatRand } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";
import { SelectField, TextField } from "../../ui/field.tsx";
import { Answers } from "../basket/line-choice.tsx";
import { PictureAnswer } from "./picture-answer.tsx";
import type { Purchase } from "./use-purchase.ts";

interface Props {
  purchase: Purchase;
  /** Add to Cart has been tried, so a missing answer is a fault. */
  isTried: boolean;
}

function labelOf({ label, required, price }: Question): string {
  const notes = [!required && "optional", price && !required && `adds ${formatRand(price)} each`];
  return notes.some(Boolean) ? `${label} (${notes.filter(Boolean).join(", ")})` : label;
}

function QuestionField({ question, purchase, isTried }: Props & { question: Question }): ReactNode {
  const { id, kind, choices = [], max_length } = question;
  const value = purchase.choices.typed[id] ?? "";
  const answer = value.trim();
  const error = (answer || isTried ? answerFault(question, answer) : null) ?? undefined;
  const field = { label: labelOf(question), error };
  const set = (text: string, fileName?: string): void =>
    purchase.change(({ typed, fileNames }) => ({
      typed: { ...typed, [id]: text },
      fileNames: fileName ? { ...fileNames, [text]: fileName } : fileNames,
    }));

  if (kind === "picture") {
    return (
      <PictureAnswer
        {...field}
        isAnswered={answer !== ""}
        onChange={(sent) => set(sent?.id ?? "", sent?.name)}
      />
    );
  }
  if (kind === "choice") {
    return (
      <SelectField {...field} value={value} onChange={({ target }) => set(target.value)}>
        <option value="">{question.required ? "Choose one" : "None"}</option>
        {choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </SelectField>
    );
  }
  // Without `maxLength`, which counts an emoji as several and would cut pasted text short unseen.
  return (
    <TextField
      {...field}
      value={value}
      dir="auto"
      autoComplete="off"
      autoCorrect="off"
      spellCheck={false}
      hint={`${countCharacters(answer)} of ${max_length} characters`}
      onChange={({ target }) => set(target.value)}
    />
  );
}

export function QuestionFields({
  questions,
  ...props
}: Props & { questions: Question[] }): ReactNode {
  const { answers } = props.purchase.line;
  return (
    <div>
      {questions.map((question) => (
        <QuestionField key={question.id} question={question} {...props} />
      ))}
      {answers && (
        <section aria-label="Your answers" className="rounded-2xl bg-sand p-4 text-muted">
          <p className="text-sm font-bold text-ink">Please check: we print exactly this</p>
          <div className="my-1 text-lg">
            <Answers answers={answers} />
          </div>
          <p className="text-sm">{NO_RETURN}</p>
        </section>
      )}
    </div>
  );
}
