import { type Api, ok } from "./client.ts";
import { unique } from "./products.ts";

/** Private and R250, unless told otherwise. */
export async function aCustomPrint(api: Api, fields: Record<string, unknown> = {}) {
  const body = { name: `Bracket ${unique()}`, price: 250, ...fields };
  return (await ok(api.admin.post("/admin/shop/custom-prints", body))).custom_print;
}

/** The print as a basket's item. */
export function copies(print: any, quantity = 1) {
  return { custom_print_id: print.id, key: print.key, quantity };
}
