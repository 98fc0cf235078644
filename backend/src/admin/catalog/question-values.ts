import type { Body } from "@lbl/domain/api/calls";
import type { Question } from "@lbl/domain/catalog/schemas";
import { plainAmount } from "@lbl/domain/values/rand";
import { blankAsNull, optionalCount } from "../forms/validation";

export interface QuestionValues extends Pick<Question, "label" | "kind" | "required"> {
  /** Not `id`, which the form library keeps for its own rows. */
  question_id: string | null;
  max_length: string;
  choices: string;
  price: string;
}

type QuestionBody = NonNullable<Body<"POST /admin/shop/products/:id">["questions"]>[number];

/** A new one is for a name, which is what most are for. */
export function toQuestionValues(question?: Question): QuestionValues {
  const {
    id = null,
    label = "",
    kind = "text",
    required = true,
    max_length = 20,
    choices = [],
    price,
  } = question ?? {};
  return {
    ...{ question_id: id, label, kind, required },
    max_length: String(max_length),
    choices: choices.join("\n"),
    price: price ? plainAmount(price) : "",
  };
}

export function toQuestionBody(values: QuestionValues): QuestionBody {
  const { question_id: id, label, kind, required } = values;
  return {
    ...{ id, label, kind, required },
    max_length: kind === "text" ? optionalCount(values.max_length) : null,
    choices: kind === "choice" ? values.choices.split("\n") : null,
    price: blankAsNull(values.price),
  };
}
