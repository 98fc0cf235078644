import { isSouthAfricanMobile } from "../values/phone.ts";
import type { Issue } from "../values/shop-error.ts";
import type { DeliveryMethod } from "./methods.ts";

export const BOX_SIZES = ["XS", "S", "M", "L", "XL"] as const;

export type BoxSize = (typeof BOX_SIZES)[number];

type Sides = [number, number, number];

/** Pudo's compartments. */
export const BOXES: Record<BoxSize, { cm: Sides; kg: number }> = {
  XS: { cm: [60, 17, 8], kg: 2 },
  S: { cm: [60, 41, 8], kg: 5 },
  M: { cm: [60, 41, 19], kg: 10 },
  L: { cm: [60, 41, 41], kg: 15 },
  XL: { cm: [60, 41, 69], kg: 20 },
};

/** Taken off each side of a compartment, for the carton. */
const CARTON_CM = 1;

const CM_IN: Record<string, number> = { mm: 0.1, cm: 1, m: 100 };

/** Decimal commas become points, and `1 200` loses its space. */
const plainNumbers = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\b(\d)[\s,](?=\d{3}(?!\d|\s*k))/g, "$1")
    .replace(/(\d),(\d)/g, "$1.$2");

/** Reads `190 x 82 x 45 mm` or `19cm × 8,2cm × 4,5cm`, in cm. Without a unit it does not guess. */
export function parseSides(typed: string | null): Sides | null {
  const found = [...plainNumbers(typed ?? "").matchAll(/(\d+(?:\.\d+)?)\s*(mm|cm|m\b)?/g)];
  const lastUnit = found.findLast(([, , unit]) => unit)?.[2] ?? "";
  const [a, b, c, ...more] = found.map(
    ([, size, unit = lastUnit]) => Number(size) * (CM_IN[unit] ?? 0),
  );
  return a && b && c && more.length === 0 ? [a, b, c] : null;
}

/** Reads `120 g` or `1,2kg`, in kg. */
export function parseWeight(typed: string | null): number | null {
  const [, amount, kilo] = /(\d+(?:\.\d+)?)\s*(?:(k)|g)/.exec(plainNumbers(typed ?? "")) ?? [];
  return amount ? Number(amount) / (kilo ? 1 : 1000) : null;
}

/** So many units of a product, with its size and weight as the owner typed them. */
export interface Goods {
  units: number;
  dimensions: string | null;
  weight: string | null;
}

/** How many fit when they are all laid the same way, in the best of the six ways. */
function capacity([a, b, c]: Sides, room: Sides): number {
  const along = (side: 0 | 1 | 2, size: number): number =>
    Math.floor((room[side] - CARTON_CM) / size + 1e-9);
  const ways: Sides[] = [
    [a, b, c],
    [a, c, b],
    [b, a, c],
    [b, c, a],
    [c, a, b],
    [c, b, a],
  ];
  return Math.max(...ways.map(([x, y, z]) => along(0, x) * along(1, y) * along(2, z)));
}

function holds({ cm, kg }: (typeof BOXES)[BoxSize], goods: Goods[]): boolean {
  let [filled, weight] = [0, 0];
  for (const { units, dimensions, weight: each } of goods) {
    const sides = parseSides(dimensions);
    if (sides) filled += units / capacity(sides, cm);
    weight += units * (parseWeight(each) ?? 0);
  }
  return filled <= 1 + 1e-9 && weight <= kg + 1e-9;
}

/** Null when no box holds it all. What has no readable size or weight counts as nothing. */
export function smallestBox(goods: Goods[]): BoxSize | null {
  return BOX_SIZES.find((size) => holds(BOXES[size], goods)) ?? null;
}

export function isMeasured({ dimensions, weight }: Goods): boolean {
  return parseSides(dimensions) !== null && parseWeight(weight) !== null;
}

/** Why these goods cannot go this way, or null when they can. */
export function sizeObstacle(method: DeliveryMethod, goods: Goods[]): string | null {
  if (method === "free-collection" || smallestBox(goods)) return null;
  return "This order does not fit the courier's largest box, so it is collection only.";
}

/** Why an order cannot go this way, or null when it can. */
export function deliveryObstacle(
  method: DeliveryMethod,
  phone: string,
  goods: Goods[],
): Issue | null {
  const tooLarge = sizeObstacle(method, goods);
  if (tooLarge) return { path: "delivery.method", message: tooLarge };
  if (method === "locker-to-locker" && !isSouthAfricanMobile(phone)) {
    const message = "A locker needs a South African mobile number, because its PIN comes by SMS.";
    return { path: "customer.phone", message };
  }
  return null;
}
