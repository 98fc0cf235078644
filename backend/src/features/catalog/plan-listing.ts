import { checkColor } from "@lbl/domain/catalog/colors";
import type { ProductChange } from "@lbl/domain/catalog/owner-schemas";
import { settleQuestions } from "@lbl/domain/catalog/question-input";
import { type Color, currentName, type PaletteColor } from "@lbl/domain/values/palette";
import { invalidField } from "@lbl/domain/values/shop-error";
import { generateEntityId } from "@medusajs/framework/utils";
import type { ListingRecord, SizeFacts } from "../../medusa/product-records";
import { storedUrl } from "../../runtime/environment";
import type { ListingChange } from "../../workflows/listing-step";
import { ownDetails } from "./sizes";

type Fields = Omit<ListingChange, "product_id">;

export function withoutUndefined<Given extends object>(fields: Given): Given {
  // The same object, less the keys that would overwrite a value with nothing.
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Given;
}

function planColors(
  change: ProductChange,
  listing: ListingRecord | undefined,
  palette: PaletteColor[],
): { colors: Color[]; default_color: Color | null } {
  const colors =
    change.colors?.map((typed, at) => checkColor(palette, typed, `colors.${at}`)) ??
    listing?.colors ??
    [];
  if (new Set(colors).size < colors.length)
    throw invalidField("colors", "This color already exists");
  const asked = change.default_color && currentName(palette, change.default_color);
  if (asked && !colors.includes(asked)) {
    throw invalidField("default_color", "The default colour must be one of the product's colours.");
  }
  const kept = colors.find((color) => color === listing?.default_color);
  return { colors, default_color: asked ?? kept ?? colors[0] ?? null };
}

/** All that the listing is to have, but for its sizes. */
export function planListing(
  change: ProductChange,
  listing: ListingRecord | undefined,
  palette: PaletteColor[],
): Fields & { colors: Color[] } {
  const { starred, features, keywords, dimensions, weight, materials, lead_days } = change;
  const { print_minutes, other_cost, model_url, print_more, questions, images } = change;
  const newId = (): string => generateEntityId(undefined, "qst");
  return withoutUndefined({
    ...{ starred, features, keywords, dimensions, weight, materials, lead_days },
    ...{ print_minutes, other_cost, model_url, print_more },
    ...planColors(change, listing, palette),
    questions: questions && settleQuestions(questions, listing?.questions ?? [], newId),
    picture_colors: images?.flatMap(({ url, color }, at) =>
      color ? { url: storedUrl(url), color: checkColor(palette, color, `images.${at}.color`) } : [],
    ),
  });
}

/** The details of an only size become the product's, where the form shows them. */
export function planSizeFacts(sizes: SizeFacts[]): Fields {
  const [only, another] = sizes;
  if (!only || another) return { sizes };
  const { dimensions, weight, print_minutes, other_cost, model_url } = only;
  const details = Object.entries({ dimensions, weight, print_minutes, other_cost, model_url });
  return {
    ...Object.fromEntries(details.filter(([, value]) => value !== null)),
    sizes: [{ ...only, ...ownDetails() }],
  };
}
