import { LIMITS } from "../values/limits.ts";
import { toCents, toRand } from "../values/rand.ts";
import type { Question } from "./schemas.ts";

/** By the question's id: the text, the choice, or the id of the uploaded picture. */
export type Answers = Record<string, string>;

export const NO_RETURN = "Personalised: it cannot be returned for a change of mind.";

/** As people count: a flag, a family or a letter with its accents is one. */
export function countCharacters(text: string): number {
  return [...new Intl.Segmenter().segment(text)].length;
}

/** A choice as the owner spelt it. */
export function findChoice({ choices = [] }: Question, typed: string): string | undefined {
  return choices.find((choice) => choice.toLowerCase() === typed.normalize().toLowerCase());
}

/** What is wrong with an answer, in a sentence that names its question. */
export function answerFault(question: Question, answer = ""): string | null {
  const { label, kind, required, max_length = LIMITS.answer, choices = [] } = question;
  if (!answer) return required ? `"${label}" needs an answer.` : null;
  if (kind === "choice" && !findChoice(question, answer)) {
    return `For "${label}", choose one of ${choices.join(", ")}.`;
  }
  const count = kind === "text" ? countCharacters(answer) : 0;
  if (count <= max_length) return null;
  return `"${label}" can have at most ${max_length} characters, and this has ${count}.`;
}

const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** Without the spaces around them, and without those that are blank. */
export function givenAnswers(
  typed: Record<string, string | null | undefined>,
): Answers | undefined {
  const given = Object.entries(typed).flatMap(([id, answer]): [string, string][] =>
    answer && VISIBLE.test(answer) ? [[id, answer.trim()]] : [],
  );
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** A question's price is for each unit of a pack. One that must be answered always counts. */
export function priceWithAnswers(
  { price, unit_count }: { price: number; unit_count: number },
  questions: Question[],
  answers: Answers = {},
): number {
  const charged = questions.filter(({ id, required }) => required || answers[id]);
  const each = charged.reduce((cents, question) => cents + toCents(question.price ?? 0), 0);
  return toRand(toCents(price) + each * unit_count);
}

/** The same before a sale, or null when there is none. A sale leaves the price of an answer alone. */
export function regularWithAnswers(
  { regular_price, unit_count }: { regular_price: number | null; unit_count: number },
  questions: Question[],
  answers?: Answers,
): number | null {
  return regular_price
    ? priceWithAnswers({ price: regular_price, unit_count }, questions, answers)
    : null;
}
