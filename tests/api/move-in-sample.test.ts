import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { connect, ok } from "../builders/index.ts";
import {
  hasSampleExports,
  importFiles,
  movedOrder,
  movedProduct,
  SAMPLE_EXPORTS,
  sampleExport,
} from "../builders/old-site.ts";
import { startShop } from "../shop/index.ts";
import { startPictureHost } from "../stand-ins/picture-host.ts";

test.skipIf(!hasSampleExports)(
  "the sample's three exports give one shop, as expected.json has it",
  { timeout: 600_000 },
  async () => {
    const expected = JSON.parse(readFileSync(join(SAMPLE_EXPORTS, "expected.json"), "utf8"));
    const host = await startPictureHost();
    const shop = await startShop({ env: host.env });
    onTestFinished(async () => void (await Promise.all([shop.stop(), host.stop()])));
    const api = await connect(shop);
    const withPictures = (form: string) =>
      Object.fromEntries(
        Object.entries(sampleExport(form)).map(([name, text]) => [
          name,
          text.replace(
            /http:\/\/127\.0\.0\.1:8799\/(missing-)?/g,
            (_, missing = "picture.png?") => `${host.env.PICTURE_PRIVATE_ORIGINS}/${missing}`,
          ),
        ]),
      );
    const countsAs = (outcome: string) =>
      Object.fromEntries(
        Object.entries<any>(expected.counts).map(([table, { importable, rejected }]) => [
          table,
          { [outcome]: importable, ...(rejected && { rejected }) },
        ]),
      );

    const run = await importFiles(api, withPictures("dashboard-csv"));
    expect(run.counts).toEqual(countsAs("added"));
    expect(run.rejected.map(({ table }: any) => table)).toEqual(
      expected.rejected.map(({ table }: any) => table),
    );
    // Any value that another form read differently would be an update.
    for (const form of ["json", "psql-csv"]) {
      const again = await importFiles(api, withPictures(form));
      expect(again.counts).toEqual(countsAs("unchanged"));
      expect(again.adjusted.filter(({ reason }: any) => !reason.includes("is missing"))).toEqual(
        [],
      );
    }

    const lower = (names: string[]) => names.map((name) => name.toLowerCase()).sort();
    for (const old of expected.products) {
      const product = await movedProduct(api, { id: old.old_id });
      expect(product).toMatchObject({
        title: old.name,
        price: Number(old.price),
        stock: old.stock,
      });
      expect(lower(product.colors)).toEqual(
        lower([...old.colours, ...old.colours_outside_palette]),
      );
      expect(lower(product.categories.map(({ name }: any) => name))).toEqual(
        lower(old.category_names),
      );
      expect(product.images).toHaveLength(Math.min(15, old.pictures - old.pictures_missing));
      expect(product.bundles).toMatchObject(
        old.bundles.map(({ title, price, units, stock }: any) => ({
          title,
          price: Number(price),
          unit_count: units,
          own_stock: stock,
        })),
      );
    }
    for (const {
      reference,
      total,
      shipping,
      placed_at,
      line_count,
      waybill,
      paid,
      delivered,
      status,
    } of expected.orders) {
      const order = await movedOrder(api, { reference_code: reference });
      expect(order).toMatchObject({
        reference,
        total: Number(total),
        shipping_total: Number(shipping),
        paid,
        delivered,
        status,
        waybill_number: waybill,
      });
      expect([
        order.placed_at.slice(0, 19),
        order.items.length,
        order.history.at(-1).status,
      ]).toEqual([placed_at.slice(0, 19), line_count, status]);
    }
    for (const { old_id, name, price, private: is_private } of expected.custom_prints)
      expect(
        (await ok(api.store.get(`/store/custom-prints/${old_id}`))).custom_print,
      ).toMatchObject({ name, price: Number(price), is_private });
    expect((await ok(api.store.get("/store/gallery"))).models).toEqual(
      expect.arrayContaining(expected.gallery.map((model: any) => expect.objectContaining(model))),
    );

    const queued = (await api.admin.get("/admin/shop/print-queue")).text;
    for (const reference of expected.oddities.order_recent_paid_not_printed)
      expect(queued).toContain(reference);
    expect((await ok(api.admin.get("/admin/shop/today"))).today.concerns).toEqual([]);
    expect(await api.sql("select id from outbox_message union all select id from invoice")).toEqual(
      [],
    );
  },
);
