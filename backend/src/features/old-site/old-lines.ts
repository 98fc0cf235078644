import { titleWith } from "@lbl/domain/catalog/offer";
import type { Line, NewLine } from "@lbl/domain/line/line";
import { USUAL_MAKING } from "@lbl/domain/line/making";
import type { Choice } from "@lbl/domain/line/schemas";
import type { OldLine } from "@lbl/domain/old-site/order-rows";
import { currentName, currentSplit, splitSize } from "@lbl/domain/values/palette";
import { withOrderedIds } from "../../medusa/cart-draft";
import { readCatalog } from "../catalog/catalog-view";
import { offersOf } from "../catalog/offers";
import { readPalette } from "../catalog/palette";
import { toLine } from "../checkout/basket-lines";
import { printLine } from "../checkout/carried-lines";
import { readPrints } from "../custom-print/custom-prints";
import type { Move } from "./move";

type Goods = Pick<Line, "goods" | "title" | "image_url" | "making">;

/** Nothing if its product, bundle or print has not come, or is gone. */
async function goodsHere(move: Move, old: OldLine, choice: Choice): Promise<Goods | undefined> {
  const { id, bundle_id, name, quantity, unit_price } = old;
  if (old.kind === "custom_print") {
    const [print] = await readPrints(
      move.container,
      move.targetOf(`custom_prints ${id}`) ? [Number(id)] : [],
    );
    return print && { ...toLine({ ...printLine(print, { quantity }), unit_price }), title: name };
  }
  const [single] =
    (await readCatalog(move.container)).find(move.targetOf(`products ${id}`) ?? "")?.singles ?? [];
  const variant_id = bundle_id
    ? move.targetOf(`product_variants ${bundle_id}`)
    : single?.variant.id;
  const offer = single && offersOf(single.product).find(({ variant }) => variant.id === variant_id);
  if (!offer) return undefined;
  const title = titleWith({ title: name }, bundle_id ? offer.variant.title : "");
  return { ...toLine({ ...offer, quantity, unit_price, choice, shelf: null }), title };
}

/** At their old names and prices. They hold no stock: the old site's counts have allowed for them. */
export async function oldLines(move: Move, lines: OldLine[]): Promise<Line[]> {
  const palette = await readPalette(move.container);
  const made: NewLine[] = [];
  for (const old of lines) {
    const { name, quantity, unit_price, color, colors } = old;
    const units = splitSize(colors);
    const choice =
      units > 0
        ? { colors: currentSplit(palette, colors) }
        : color
          ? { color: currentName(palette, color) }
          : {};
    const inWords: Goods = {
      goods: { kind: "text" },
      title: titleWith({ title: name }, units > 1 ? `${units}-Pack` : ""),
      image_url: null,
      making: USUAL_MAKING,
    };
    const goods = (await goodsHere(move, old, choice)) ?? inWords;
    made.push({
      ...goods,
      choice,
      quantity,
      unit_price,
      draws: [],
      shelf: null,
      stock_outcome: null,
    });
  }
  return withOrderedIds(made, "ordli");
}
