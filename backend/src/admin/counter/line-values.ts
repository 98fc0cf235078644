import { answerFault } from "@lbl/domain/catalog/questions";
import type { Question } from "@lbl/domain/catalog/schemas";
import type { CounterOffer } from "@lbl/domain/counter/schemas";
import { type Choice, ownerItemFields } from "@lbl/domain/line/schemas";
import { splitEntries, splitSize } from "@lbl/domain/values/palette";
import { plainAmount, toCents, toRand } from "@lbl/domain/values/rand";
import { stableJson } from "@lbl/domain/values/stable-json";
import type { Resolver } from "react-hook-form";
import { toSplit, type TypedCounts, typedCounts } from "../colors/color-fields";
import { schemaResolver, typedCount } from "../forms/validation";
import { type DraftLine, hasOwnTitle, listPrice } from "./draft-line";

/** A drop-down cannot have an empty value. */
export const UNANSWERED = "-";

export interface LineValues {
  title: string;
  unit_price: string;
  quantity: string;
  to_print: boolean;
  color?: string;
  colors?: TypedCounts;
  filament: { material: string; color: string };
  answers: Record<string, string>;
}

/** A picture stays as the buyer sent it. The owner can get one in the chat instead. */
export const typedQuestions = (offer?: CounterOffer): Question[] =>
  (offer?.questions ?? []).filter(({ kind }) => kind !== "picture");

export function valuesOf(line: DraftLine, offer?: CounterOffer): LineValues {
  const { title, unit_price, quantity, to_print = true, choice } = line;
  const answers = typedQuestions(offer).map(({ id, kind }) => {
    const given = choice.answers?.find((answer) => answer.id === id)?.value;
    return [id, given ?? (kind === "choice" ? UNANSWERED : "")] as const;
  });
  return {
    ...{ title, to_print, color: choice.color },
    filament: { material: choice.material ?? UNANSWERED, color: choice.color ?? UNANSWERED },
    unit_price: title ? plainAmount(unit_price) : "",
    quantity: String(quantity),
    colors: choice.colors && offer && typedCounts(choice.colors),
    answers: Object.fromEntries(answers),
  };
}

function toItem(
  { title, quantity, colors, answers, ...values }: LineValues,
  line: DraftLine,
  offer?: CounterOffer,
): unknown {
  const given = typedQuestions(offer).filter(
    ({ id, kind }) => kind !== "choice" || answers[id] !== UNANSWERED,
  );
  return {
    ...values,
    title: hasOwnTitle(line) ? title : undefined,
    quantity: typedCount(quantity),
    colors: colors && toSplit(colors, offer?.colors ?? []),
    answers: Object.fromEntries(given.map(({ id }) => [id, answers[id]])),
  };
}

const pricedItem = ownerItemFields.required({ unit_price: true });

export function lineResolver(line: DraftLine, offer?: CounterOffer): Resolver<LineValues> {
  const keptSplit = stableJson(
    line.choice.colors && toSplit(typedCounts(line.choice.colors), offer?.colors ?? []),
  );
  const schema = pricedItem.superRefine(({ colors, answers }, context) => {
    const isSplitKept = stableJson(colors) === keptSplit;
    const refuse = (path: string[], message: string): void =>
      context.addIssue({ code: "custom", path, message });
    if (colors && !isSplitKept && splitSize(colors) !== offer?.pack_of)
      refuse(["colors"], `The colours must add up to ${offer?.pack_of}.`);
    for (const question of typedQuestions(offer)) {
      const fault = answerFault(question, answers?.[question.id]);
      if (fault) refuse(["answers", question.id], fault);
    }
  });
  return schemaResolver(schema, (values) => toItem(values, line, offer));
}

/** For values that have passed `lineResolver`. A price that was not touched follows the answers. */
export function changedLine(line: DraftLine, values: LineValues, offer?: CounterOffer): DraftLine {
  const item = pricedItem.parse(toItem(values, line, offer));
  const { title = line.title, unit_price = 0, quantity, to_print, color, colors } = item;
  const before = valuesOf(line, offer);
  const isTouched = (field: keyof LineValues): boolean =>
    stableJson(values[field]) !== stableJson(before[field]);
  if (isTouched("filament")) {
    const [material, chosen] = [values.filament.material, values.filament.color].map((one) =>
      one === UNANSWERED ? undefined : one,
    );
    return {
      ...line,
      title,
      unit_price,
      quantity,
      to_print,
      choice: { ...line.choice, material, color: chosen },
    };
  }
  // Its product may have other questions or colours by now, which is no reason to lose what was chosen.
  if (!offer || !(["color", "colors", "answers"] as const).some(isTouched))
    return { ...line, title, unit_price, quantity, to_print };

  const answers = offer.questions.flatMap(({ id, label, kind }) => {
    const value = item.answers?.[id];
    if (kind === "picture") return line.choice.answers?.find((answer) => answer.id === id) ?? [];
    return value ? { id, label, value } : [];
  });
  const choice: Choice = {
    ...(colors ? { colors: Object.fromEntries(splitEntries(colors)) } : { color }),
    ...(answers.length > 0 && { answers }),
  };
  const difference = toCents(listPrice(offer, choice)) - toCents(listPrice(offer, line.choice));
  const cents = toCents(unit_price) + (unit_price === line.unit_price ? difference : 0);
  return { ...line, quantity, choice, unit_price: toRand(Math.max(0, cents)) };
}
