import { LIMITS } from "../../domain/src/values/limits.ts";
import { type Api, aShelfProduct, ok, place, printForStock, review } from "../builders/index.ts";
import { anUpload, part } from "../builders/quotes.ts";
import { priceFilament } from "../builders/reports.ts";
import { binaryStl } from "../models/files.ts";
import { sphere } from "../models/shapes.ts";
import { reportBeside } from "./beside.ts";
import { paletteOf } from "./tenfold-catalog.ts";

const STOCK_JOBS = 100;

export async function tryParts(api: Api): Promise<void> {
  await ok(api.admin.post("/admin/shop/estimator", { instant_orders: true }));
  const items: object[] = [];
  for (let at = 0; at < LIMITS.partLines; at++)
    items.push(part(await anUpload(api, `${at}.stl`, binaryStl(sphere(8 + at / 10, 2000)))));
  const price = (items: object[]) => api.store.post("/store/parts/price", { items });
  await reportBeside(api, "20 uploaded parts, priced", () => price(items));
  const { body } = await reportBeside(api, "  reviewed", () => review(api, items));
  await reportBeside(api, "  placed", () => place(api, body.checkout));
  const more = [...items, { ...items[0], color: "Blue" }];
  await reportBeside(api, "  21, priced", () => price(more), 400);
  await reportBeside(api, "  21, reviewed", () => review(api, more), 400);
}

export async function tryWorkshop(api: Api): Promise<void> {
  for (const { name } of await paletteOf(api)) await priceFilament(api, name, 400);
  const product = await aShelfProduct(api);
  for (let at = 0; at < STOCK_JOBS; at++) await printForStock(api, product, "Blue", 10);
  for (const [name, path] of [
    ["Queue: 300 orders, 100 for stock", "print-queue"],
    ["  100 kinds of filament", "filament"],
    ["  Today", "today"],
  ])
    await reportBeside(api, name, () => api.admin.get(`/admin/shop/${path}`));
}
