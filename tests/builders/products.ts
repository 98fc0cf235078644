import { randomBytes } from "node:crypto";
import { type Api, ok } from "./client.ts";

/** A word that no other test's data has. */
export const unique = () => randomBytes(4).toString("hex");

export const THREE_PACK = { title: "3-Pack", price: 270, unit_count: 3 };

/** R100, ten in stock, in Red, Blue and Black, unless told otherwise. */
export async function aProduct(api: Api, fields: Record<string, unknown> = {}) {
  const defaults = {
    title: `Test print ${unique()}`,
    price: 100,
    stock: 10,
    colors: ["Red", "Blue", "Black"],
  };
  return (await ok(api.admin.post("/admin/shop/products", { ...defaults, ...fields }))).product;
}

export async function changeProduct(
  api: Api,
  product: { id: string },
  fields: Record<string, unknown>,
) {
  return (await ok(api.admin.post(`/admin/shop/products/${product.id}`, fields))).product;
}

/** Units available, as the owner sees them. */
export async function stockOf(api: Api, product: { id: string }): Promise<number | null> {
  return (await ok(api.admin.get(`/admin/shop/products/${product.id}`))).product.stock;
}

export function singles(product: any, quantity = 1, color?: string) {
  return { variant_id: product.variant_id, quantity, color };
}

/** Packs of the product's first bundle. */
export function packs(product: any, quantity = 1, colors?: Record<string, number>) {
  return { variant_id: product.bundles[0].variant_id, quantity, colors };
}

/** A percentage off the goods. Gives the promotion, with its `code`. */
export async function aPromotion(api: Api, percent = 10, fields: Record<string, unknown> = {}) {
  const { promotion } = await ok(
    api.admin.post("/admin/promotions", {
      code: `SAVE${unique().toUpperCase()}`,
      type: "standard",
      status: "active",
      application_method: {
        type: "percentage",
        target_type: "order",
        value: percent,
        currency_code: "zar",
      },
      ...fields,
    }),
  );
  return promotion;
}

/** Two Red and five Blue on the shelf, and no Black, unless told otherwise. One weighs 40 g. */
export function aShelfProduct(api: Api, fields: Record<string, unknown> = {}) {
  const shelf = { Red: 2, Blue: 5 };
  return aProduct(api, {
    stock: undefined,
    shelf,
    weight: "40 g",
    bundles: [THREE_PACK],
    ...fields,
  });
}

export async function productView(api: Api, product: { id: string }) {
  return (await ok(api.admin.get(`/admin/shop/products/${product.id}`))).product;
}

export async function shelfOf(api: Api, product: { id: string }) {
  return (await productView(api, product)).shelf;
}

/** A colour of the owner's own, which no other test has. */
export async function aColor(api: Api, name = `Silk ${unique()}`) {
  return (await ok(api.admin.post("/admin/shop/colors", { name, swatch: ["#f00", "#00f"] }))).color;
}
