import { z } from "zod";
import { amount, id, line, requiredLine, wholeNumber } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { invalidField } from "../values/shop-error.ts";
import { type Question, QUESTION_KINDS } from "./schemas.ts";

const MOST_CHOICES = 50;

export const areDistinct = (texts: string[]): boolean =>
  new Set(texts.map((text) => text.toLowerCase())).size === texts.length;

const questionInput = z
  .object({
    id: id.nullish().describe("Names the question to change; without it one is added"),
    label: requiredLine(LIMITS.name),
    kind: z.enum(QUESTION_KINDS, `Choose one of ${QUESTION_KINDS.join(", ")}.`),
    required: z.boolean("Must be true or false.").default(false),
    max_length: wholeNumber(1, LIMITS.answer).nullish(),
    choices: z
      .array(line(LIMITS.name))
      .max(MOST_CHOICES, `A question can have up to ${MOST_CHOICES} choices.`)
      .overwrite((choices) => choices.filter(Boolean))
      .refine(areDistinct, "Two of the choices are the same.")
      .nullish(),
    price: amount.nullish(),
  })
  .refine(({ kind, choices }) => kind !== "choice" || choices?.length, {
    path: ["choices"],
    error: "Give at least one choice.",
  });

export const questionsInput = z
  .array(questionInput)
  .max(LIMITS.questions, `A product can have up to ${LIMITS.questions} questions.`);

/** Each keeps only what its kind uses. A question keeps its id, as baskets hold answers by it. */
export function settleQuestions(
  wanted: z.infer<typeof questionsInput>,
  current: Question[],
  newId: () => string,
): Question[] {
  const left = new Set(current.map((question) => question.id));
  return wanted.map(({ id, label, kind, required, max_length, choices, price }, at) => {
    if (id && !left.delete(id)) {
      throw invalidField(`questions.${at}.id`, "This is not one of the product's questions.");
    }
    if (!areDistinct(wanted.slice(0, at + 1).map((question) => question.label))) {
      throw invalidField(`questions.${at}.label`, "Another question has these words.");
    }
    return {
      ...{ id: id ?? newId(), label, kind, required },
      ...(kind === "text" && { max_length: max_length ?? LIMITS.answer }),
      ...(kind === "choice" && { choices: choices ?? [] }),
      ...(price ? { price } : {}),
    };
  });
}
