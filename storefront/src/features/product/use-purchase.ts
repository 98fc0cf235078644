import {
  hasColor,
  type Offer,
  onShelf,
  sellsFromShelf,
  startingColor,
} from "@lbl/domain/catalog/offer";
import { type Answers, givenAnswers, regularWithAnswers } from "@lbl/domain/catalog/questions";
import type { Product } from "@lbl/domain/catalog/schemas";
import { type BasketLine, lineFor } from "@lbl/domain/checkout/basket";
import { mostOnLine } from "@lbl/domain/checkout/basket-room";
import { unitsByColor } from "@lbl/domain/line/choice";
import { type Color, type ColorSplit, findColor } from "@lbl/domain/values/palette";
import { useState } from "react";
import { useShop } from "../../api/shop-context.ts";

/** What the shopper has done so far. It outlasts a change of size or pack, but for the split. */
interface Choices {
  picked?: Color;
  /** By the pack's variant. */
  splits: Record<string, ColorSplit>;
  wanted: number;
  typed: Answers;
  /** The names of the pictures that were sent, by their ids. */
  fileNames: Record<string, string>;
}

export interface ColorOption {
  color: Color;
  available: boolean;
  /** Null unless this choice takes from a shelf. */
  onShelf: number | null;
}

export interface Purchase {
  choices: Choices;
  change: (part: (before: Choices) => Partial<Choices>) => void;
  colors: ColorOption[];
  /** Set for a pack that has colours. */
  split: ColorSplit | undefined;
  line: BasketLine;
  /** For one, during a sale. */
  regularPrice: number | null;
  most: number;
  /** How many of its units the shelf has. */
  ready: number;
}

export function usePurchase(product: Product, offer: Offer): Purchase {
  const { palette, colors_out } = useShop();
  const [choices, setChoices] = useState<Choices>({
    splits: {},
    wanted: 1,
    typed: {},
    fileNames: {},
  });
  const { size, variant_id, unit_count } = offer;
  const answers = givenAnswers(choices.typed);
  const usesShelf = sellsFromShelf(product, size) && !answers;

  const default_color = choices.picked ?? product.default_color;
  const color = startingColor({ ...product, default_color }, size, colors_out, Boolean(answers));
  const split =
    offer.is_bundle && product.colors.length > 0 ? (choices.splits[variant_id] ?? {}) : undefined;
  const choice = { ...(split ? { colors: split } : { color }), ...(answers && { answers }) };
  const most = mostOnLine([], product, { ...choice, variant_id, quantity: 1 }, colors_out);
  const quantity = Math.max(1, Math.min(choices.wanted, most));
  const shown = product.questions.flatMap(({ id, label, kind }) => {
    const answer = answers?.[id];
    return answer
      ? { label, value: (kind === "picture" && choices.fileNames[answer]) || answer }
      : [];
  });

  return {
    ...{ choices, split, most },
    regularPrice: regularWithAnswers(offer, product.questions, answers),
    change: (part) => setChoices((before) => ({ ...before, ...part(before) })),
    colors: product.colors
      .map((one) => ({
        color: one,
        available: hasColor(product, size, one, colors_out, Boolean(answers)),
        onShelf: usesShelf ? onShelf(size, one) : null,
      }))
      .filter((option) => option.available || !findColor(palette, option.color)?.retired),
    line: lineFor(product, offer, { ...choice, quantity }, answers && shown),
    ready: unitsByColor(choice, unit_count).reduce(
      (sum, [one, each]) => sum + (usesShelf ? Math.min(each * quantity, onShelf(size, one)) : 0),
      0,
    ),
  };
}
