import { answerFault, findChoice } from "../catalog/questions.ts";
import type { Question } from "../catalog/schemas.ts";
import {
  type Color,
  currentName,
  currentSplit,
  type PaletteColor,
  splitEntries,
  splitSize,
} from "../values/palette.ts";
import { invalidField } from "../values/shop-error.ts";
import type { Choice, ChoiceRequest } from "./schemas.ts";

export interface ChoiceOffer {
  title: string;
  colors: Color[];
  default_color: Color | null;
  /** Null for a single unit. */
  unit_count: number | null;
  questions: Question[];
}

/** What the shop has, whatever the product. */
export interface ChoiceContext {
  palette: PaletteColor[];
  /** The names of the uploaded pictures that answers name, by id. */
  pictures: Map<string, string>;
}

/** `color` for a single unit, `colors` for a bundle, neither for a product without colours. */
function settleColors(
  choice: ChoiceRequest,
  offer: ChoiceOffer,
  palette: PaletteColor[],
  path: string,
): Choice {
  const units = offer.unit_count ?? 1;
  const given = choice.colors && splitSize(choice.colors) > 0 ? choice.colors : undefined;
  const field = `${path}.${choice.colors ? "colors" : "color"}`;
  const color = choice.color ?? offer.default_color;
  if (!given && !color) return {};

  const split = choice.colors
    ? currentSplit(palette, choice.colors)
    : { [currentName(palette, color ?? "")]: units };
  const entries = splitEntries(split);
  for (const [used] of entries) {
    if (!offer.colors.includes(used)) {
      const others = offer.colors.length > 0 ? ` Choose from ${offer.colors.join(", ")}.` : "";
      const named = used.length > 50 ? "that colour" : used;
      throw invalidField(field, `${offer.title} is not offered in ${named}.${others}`);
    }
  }
  if (splitSize(split) !== units) {
    throw invalidField(field, `Please select colors for all ${units} units in ${offer.title}.`);
  }
  return offer.unit_count === null
    ? { color: entries[0]?.[0] }
    : { colors: Object.fromEntries(entries) };
}

/** In the order of the questions, each with the words that it was asked in. */
function settleAnswers(
  { answers = {} }: ChoiceRequest,
  { title, questions }: ChoiceOffer,
  pictures: Map<string, string>,
  path: string,
): Choice {
  const refuse = (id: string, fault: string): Error =>
    invalidField(`${path}.answers.${id}`, `${title}: ${fault}`);
  const unasked = Object.keys(answers).find((id) => !questions.some((one) => one.id === id));
  if (unasked) throw refuse(unasked, `it does not ask a question with the id ${unasked}.`);

  const kept = questions.flatMap((question): NonNullable<Choice["answers"]> => {
    const { id, label, kind } = question;
    const answer = answers[id];
    const fault = answerFault(question, answer);
    if (fault) throw refuse(id, fault);
    if (!answer) return [];
    if (kind !== "picture") return [{ id, label, value: findChoice(question, answer) ?? answer }];
    const name = pictures.get(answer);
    if (name) return [{ id, label, value: name, upload_id: answer }];
    const advice = "Take the item out of your cart, and add it again with the picture.";
    throw refuse(id, `"${label}" needs a JPEG or PNG sent in the last two days. ${advice}`);
  });
  return kept.length > 0 ? { answers: kept } : {};
}

/** Checks a choice against what is offered, and gives it in its one form. `path` names the line. */
export function settleChoice(
  choice: ChoiceRequest,
  offer: ChoiceOffer,
  { palette, pictures }: ChoiceContext,
  path: string,
): Choice {
  return {
    ...settleColors(choice, offer, palette, path),
    ...settleAnswers(choice, offer, pictures, path),
  };
}
