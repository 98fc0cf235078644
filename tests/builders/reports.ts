import { type Api, ok } from "./client.ts";
import { aColor, aProduct } from "./products.ts";

export const ALL_TIME = "from=2000-01-01&to=2999-12-31";

export const reportOf = (api: Api, period = ALL_TIME) =>
  ok(api.admin.get(`/admin/shop/reports?${period}`));

export async function reportedProduct(api: Api, { id }: { id: string }) {
  const { products } = await ok(api.admin.get(`/admin/shop/reports/products?${ALL_TIME}`));
  return products.find(({ product_id }) => product_id === id);
}

export function priceFilament(api: Api, color: string, price_per_kg: number) {
  const filament = { material: "PLA", color, grams: 5000, price_per_kg };
  return ok(api.admin.post("/admin/shop/filament", filament));
}

/** In a colour of its own. One takes R20 of filament, and R6 of printer time at the usual rate. */
export async function aCostedProduct(api: Api, fields: object = {}) {
  const { name } = await aColor(api);
  await priceFilament(api, name, 400);
  return aProduct(api, { colors: [name], weight: "50 g", print_minutes: 120, ...fields });
}

/** The sales of each grouping less what was imported, and Books' own figure, in cents. */
export async function salesBesideBooks(api: Api) {
  const { products, months, sources, methods } = await reportOf(api);
  const { totals } = await ok(api.admin.get(`/admin/shop/books?${ALL_TIME}`));
  const sum = (rows) =>
    rows.reduce((all, row) => all + Math.round((row.sales - (row.imported_sales ?? 0)) * 100), 0);
  return {
    reported: [products, months, sources, methods].map(sum),
    booked: Array(4).fill(sum([totals])),
  };
}
