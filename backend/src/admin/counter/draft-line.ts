import { priceWithAnswers } from "@lbl/domain/catalog/questions";
import type { CounterOffer } from "@lbl/domain/counter/schemas";
import { asRequest } from "@lbl/domain/line/choice";
import type { Choice, OwnerItem } from "@lbl/domain/line/schemas";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { LIMITS } from "@lbl/domain/values/limits";
import type { Color } from "@lbl/domain/values/palette";
import { stableJson } from "@lbl/domain/values/stable-json";
import { newId } from "../forms/use-once";

/** A line that is being entered or edited. With no id, it is in the owner's own words. */
export interface DraftLine extends Pick<
  OwnerItem,
  "variant_id" | "custom_print_id" | "upload_id" | "to_print" | "quantity"
> {
  /** The id of the order's line that it began as, or else any new text. */
  key: string;
  title: string;
  image_url: string | null;
  unit_price: number;
  choice: Choice;
}

export function listPrice(
  { price, pack_of, questions }: CounterOffer,
  choice: Choice = {},
): number {
  return priceWithAnswers(
    { price, unit_count: pack_of ?? 1 },
    questions,
    asRequest(choice).answers,
  );
}

export function lineOfOffer(offer: CounterOffer, color?: Color): DraftLine {
  const { variant_id, title, image_url, pack_of } = offer;
  const choice = color && (pack_of ? { colors: { [color]: pack_of } } : { color });
  return {
    key: newId(),
    variant_id,
    title,
    image_url,
    unit_price: listPrice(offer),
    quantity: 1,
    choice: choice || {},
  };
}

export function lineOfOrder(line: OwnerOrder["items"][number]): DraftLine {
  const {
    id: key,
    variant_id,
    custom_print_id,
    upload_id,
    title,
    image_url,
    unit_price,
    quantity,
  } = line;
  return {
    ...{ key, variant_id, custom_print_id, upload_id, title, image_url, unit_price, quantity },
    choice: line.choice,
    to_print: line.jobs.length > 0,
  };
}

export function blankLine(): DraftLine {
  return {
    key: newId(),
    title: "",
    image_url: null,
    unit_price: 0,
    quantity: 1,
    choice: {},
    to_print: true,
  };
}

export const isInWords = (line: DraftLine): boolean =>
  !line.variant_id && !line.custom_print_id && !line.upload_id;

/** A product or a custom print goes by its name in the shop. */
export const hasOwnTitle = (line: DraftLine): boolean => !line.variant_id && !line.custom_print_id;

export function itemOf(line: DraftLine): OwnerItem {
  const { variant_id, custom_print_id, upload_id, title, to_print, unit_price, quantity, choice } =
    line;
  const what = isInWords(line)
    ? { title, to_print }
    : { variant_id, custom_print_id, upload_id, title: upload_id && title };
  return { ...what, ...asRequest(choice), unit_price, quantity };
}

/** In all but their quantities. */
export function areAlike(line: DraftLine, other: DraftLine): boolean {
  return (
    stableJson(itemOf({ ...line, quantity: 1 })) === stableJson(itemOf({ ...other, quantity: 1 }))
  );
}

/** Puts it in the place of the line with its key, or at the end. A quantity of 0 takes it off. */
export function withLine(lines: DraftLine[], line: DraftLine): DraftLine[] {
  const at = lines.findIndex(({ key }) => key === line.key);
  return (at < 0 ? [...lines, line] : lines.with(at, line)).filter(({ quantity }) => quantity > 0);
}

/** A second tap on the same thing counts up. */
export function withOneMore(lines: DraftLine[], line: DraftLine): DraftLine[] {
  const same = lines.find((other) => areAlike(other, line));
  const quantity = Math.min((same?.quantity ?? 0) + line.quantity, LIMITS.lineQuantity);
  return withLine(lines, { ...(same ?? line), quantity });
}
