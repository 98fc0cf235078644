import type { Color } from "@lbl/domain/values/palette";
import { BUYERS, byPhone } from "./buyers.ts";
import { KNOBS, SPACERS } from "./quotes.ts";
import type { GoodsOrder, SampleItem, SampleOrder } from "./sample-order.ts";

const { naledi, aisha, sipho, anke, kagiso, megan, tumelo, zanele } = BUYERS;
const { priya, johan, lerato, david, karabo } = BUYERS;

const some = (handle: string, color: Color, quantity = 1): SampleItem => ({
  handle,
  color,
  quantity,
});
const pack = (handle: string, color: Color, bundle: string): SampleItem => ({
  handle,
  color,
  bundle,
});

const fox = some("faceted-fox", "Orange");
const racer = some("open-wheel-racer", "Red");
const bakkie = some("karoo-bakkie", "Teal");
const rocket = some("retro-rocket", "Red");
const vase = some("moon-vase", "White");
const podium = pack("podium-trophy", "Gold", "Full podium");
const stands = (quantity: number): SampleItem => some("everyday-phone-stand", "Blue", quantity);
const penguins = (quantity: number): SampleItem => some("faceted-penguin", "Black", quantity);

const door = {
  ...{ address: "12 Sample Street", suburb: "Hatfield", city: "Pretoria" },
  ...{ province: "Gauteng", postal_code: "0083" },
};

type Rest = Omit<GoodsOrder, "via" | "day" | "buyer" | "items">;

const by =
  (via: GoodsOrder["via"]) =>
  (day: number, buyer: GoodsOrder["buyer"], items: SampleItem[], rest: Rest): GoodsOrder => ({
    ...{ via, day, buyer, items },
    ...rest,
  });
const [site, chat, counter] = [by("site"), by("chat"), by("counter")];

const CARD = { pays: "payfast" } as const;
const TRANSFER = { pays: "bank-transfer" } as const;

/** Oldest first. Each adds about 0.4 s to a first start. */
export const SAMPLE_ORDERS: SampleOrder[] = [
  site(72, naledi, [racer, fox, bakkie], { ...CARD, locker: "CG9005" }),
  counter(66, undefined, [stands(3), penguins(2)], { pays: "cash" }),
  site(59, aisha, [vase, rocket, penguins(3)], { ...TRANSFER, door }),
  chat(52, byPhone(sipho), [podium], TRANSFER),
  site(47, anke, [bakkie, racer, rocket], { ...CARD, locker: "CG9009", misprinted: true }),
  counter(43, undefined, [some("faceted-fox", "Orange", 3), stands(2)], { pays: "card-machine" }),
  site(39, kagiso, [rocket], { locker: "CG9006" }),
  { via: "quotation", day: 36, quote: KNOBS, ...TRANSFER },
  site(29, naledi, [pack("open-wheel-racer", "Red", "Team pair")], { ...CARD, locker: "CG9005" }),
  site(24, megan, [vase, fox], {
    ...{ ...CARD, locker: "CG9008" },
    refund: { cents: 5000, reason: "The vase had a scuff" },
  }),
  chat(17, tumelo, [stands(12)], { ...TRANSFER, discount: 100, notes: "Gifts for the office" }),
  chat(9, sipho, [podium, pack("pit-lane-cone", "Orange", "Slalom set of 6")], TRANSFER),
  site(6, zanele, [some("moon-vase", "White", 2), fox], { ...CARD, locker: "CG9010" }),

  site(3, priya, [racer, rocket], { ...CARD, locker: "CG9007", reaches: "couriered" }),
  site(2, johan, [bakkie, fox], { ...TRANSFER, locker: "CG9004", reaches: "packed" }),
  site(2, lerato, [vase], { ...CARD, door, reaches: "finished_printing" }),
  site(1, david, [penguins(2)], { ...CARD, locker: "CG9011", reaches: "started_printing" }),
  { via: "quotation", day: 1, quote: SPACERS, ...TRANSFER, reaches: "confirmed" },
  site(1, karabo, [bakkie, stands(1)], { locker: "CG9001", reaches: "pending" }),
  site(0, naledi, [fox], { ...CARD, locker: "CG9005", reaches: "pending" }),
];

/** Grams are what was bought before the first order, which the orders then use. */
export const SAMPLE_FILAMENT = [
  { material: "Matte PLA", color: "Red", grams: 2000, price_per_kg: 320 },
  { material: "Matte PLA", color: "Orange", grams: 2000, price_per_kg: 320 },
  { material: "Matte PLA", color: "Teal", grams: 2000, price_per_kg: 320 },
  { material: "Matte PLA", color: "White", grams: 2000, price_per_kg: 300 },
  { material: "Matte PLA", color: "Black", grams: 1000, price_per_kg: 300 },
  { material: "Matte PLA", color: "Blue", grams: 1000, price_per_kg: 320 },
  { material: "Silk PLA", color: "Gold", grams: 1000, price_per_kg: 390 },
  { material: "PETG", color: "Orange", grams: 1000, price_per_kg: 340 },
  { material: "PETG", color: "Black", grams: 1000, price_per_kg: 340 },
];
