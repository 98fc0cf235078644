import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { MOST_SHEET_CHANGES } from "../../domain/src/catalog/sheet-schemas.ts";
import { LIMITS } from "../../domain/src/values/limits.ts";
import { type Api, aColor, aProduct, ok, THREE_PACK, unique } from "../builders/index.ts";
import { sendFiles } from "../builders/old-site.ts";
import { reportBeside } from "./beside.ts";
import { copyRows } from "./copy-rows.ts";

const PRODUCTS = 2000;

export const times = <Item>(length: number, make: (at: number) => Item): Item[] =>
  Array.from({ length }, (_, at) => make(at));

export async function paletteOf(api: Api): Promise<any[]> {
  return (await ok(api.admin.get("/admin/shop/colors"))).colors;
}

/** A full palette, and products with a single and a 3-pack each. */
export async function fillCatalog(api: Api): Promise<void> {
  for (let count = (await paletteOf(api)).length; count < LIMITS.colors; count++) await aColor(api);
  await copyRows(api, {
    copies: PRODUCTS - 1,
    make: async () => [(await aProduct(api, { bundles: [THREE_PACK] })).handle],
  });
}

async function trySpreadsheet(api: Api): Promise<void> {
  const path = "/admin/shop/spreadsheet";
  const { text } = await reportBeside(api, "Spreadsheet, export", () => api.admin.get(path));
  const rows = parse<any>(text, { columns: true, bom: true });
  const dearer = rows.map((row) => ({ ...row, Price: row.Price && Number(row.Price) + 1 }));
  const preview = (file: string) => sendFiles(api, `${path}/preview`, { "products.csv": file });
  const file = stringify(dearer, { header: true });
  const { body } = await reportBeside(api, `Preview of ${rows.length} rows`, () => preview(file));
  await reportBeside(api, "  of over 2 MB", () => preview(file.repeat(10)), 413);
  const save = (count: number) =>
    api.admin.post(path, { request_id: unique(), changes: body.changes.slice(0, count) });
  await reportBeside(api, `Save ${MOST_SHEET_CHANGES} changes`, () => save(MOST_SHEET_CHANGES));
  await reportBeside(api, "  and one more", () => save(MOST_SHEET_CHANGES + 1), 400);
}

export async function tryCatalog(api: Api): Promise<void> {
  const { admin, store } = api;
  const red = (await paletteOf(api)).find(({ name }) => name === "Red");
  async function thenList(change: ReturnType<typeof admin.post>) {
    await ok(change);
    await ok(store.get("/store/catalog/products"));
    return change;
  }
  await reportBeside(api, "Rename a colour of all products", () =>
    thenList(admin.post(`/admin/shop/colors/${red.id}`, { name: "Scarlet" })),
  );
  const another = { name: "One too many", swatch: "#123" };
  await reportBeside(api, "A 101st colour", () => admin.post("/admin/shop/colors", another), 400);

  await trySpreadsheet(api);

  const offer = (path: string, percent: number) =>
    thenList(admin.post(path, { name: "Everything", percent }));
  const { body } = await reportBeside(api, "A sale on all products", () =>
    offer("/admin/shop/sales", 20),
  );
  const sale = `/admin/shop/sales/${body.sale.id}`;
  await reportBeside(api, "  changed", () => offer(sale, 30));
  await reportBeside(api, "  checked by the job", () =>
    admin.post("/admin/shop/jobs/check-catalog"),
  );
  await reportBeside(api, "  deleted", () => thenList(admin.delete(sale)));
}

export async function tryProduct(api: Api): Promise<void> {
  const { admin, store } = api;
  const palette = (await paletteOf(api)).map(({ name }) => name);
  const product = (sizes: number, bundles: number, colors: string[]) => ({
    title: `Large ${unique()}`,
    colors,
    questions: times(LIMITS.questions, (at) => ({
      ...{ label: `Question ${at}`, kind: "choice" },
      choices: times(50, (choice) => `Choice ${choice}`),
    })),
    sizes: times(sizes, (at) => ({
      ...{ title: `Size ${at}`, price: 100 + at },
      shelf: Object.fromEntries(colors.map((color) => [color, 5])),
      bundles: times(bundles, (n) => ({ title: `${n + 2}-Pack`, price: 150, unit_count: n + 2 })),
    })),
  });
  const add = (fields: object) => admin.post("/admin/shop/products", fields);
  const colors = palette.slice(0, 50);
  const largest = product(LIMITS.sizes, LIMITS.bundles, colors);
  const { body } = await reportBeside(api, "30 sizes, 20 packs, 50 colours", () => add(largest));
  const { id, handle, sizes } = body.product;
  await reportBeside(api, "  its page", () => store.get(`/products/${handle}`));
  await reportBeside(api, "  all its sizes repriced", () =>
    admin.post(`/admin/shop/products/${id}`, {
      sizes: sizes.map(({ variant_id, price }: any) => ({ variant_id, price: price + 1 })),
    }),
  );
  const counts = sizes
    .flatMap(({ variant_id }: any) => colors.map((color) => ({ variant_id, color, stock: 9 })))
    .slice(0, 1000);
  await reportBeside(api, "  1 000 of its counts corrected", () =>
    admin.post(`/admin/shop/products/${id}/counts`, { counts }),
  );
  await reportBeside(api, "  the shelves", () => admin.get("/admin/shop/shelves"));
  await reportBeside(api, "A 31st size", () => add(product(LIMITS.sizes + 1, 1, colors)), 400);
  await reportBeside(api, "A 21st pack", () => add(product(1, LIMITS.bundles + 1, colors)), 400);
}
