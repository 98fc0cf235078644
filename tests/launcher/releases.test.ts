import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { anInvoicedOrder, downloadPdf, pdfText } from "../builders/books.ts";
import { connect, ok, singles } from "../builders/index.ts";
import { newDataDir, startOn, succeed } from "./commands.ts";

const RELEASES = join(import.meta.dirname, "../releases");
const versions = readdirSync(RELEASES).flatMap((name) => /^(.+)\.tar\.gz$/.exec(name)?.[1] ?? []);

test("each release's data is still kept", () => {
  expect(versions).toEqual(expect.arrayContaining(["0.1.0", "d7efe17"]));
});

test.each(versions)(
  "what release %s wrote is all there, and the shop trades on",
  async (version) => {
    const kept = JSON.parse(readFileSync(join(RELEASES, `${version}.json`), "utf8"));
    const DATA_DIR = newDataDir();
    await succeed(["restore", join(RELEASES, `${version}.tar.gz`)], { DATA_DIR });
    const { email: OWNER_EMAIL, password: OWNER_PASSWORD } = kept.owner;
    const shop = await startOn(DATA_DIR, { SHOP_MODE: "live", OWNER_EMAIL, OWNER_PASSWORD });
    onTestFinished(() => shop.stop());
    const api = await connect(shop);

    for (const [path, answer] of Object.entries<object>(kept.answers)) {
      const asker = path.startsWith("/admin") ? api.admin : api.store;
      expect(await ok(asker.get(path)), path).toMatchObject(answer);
    }
    for (const [url, digest] of Object.entries(kept.files)) {
      const answer = await fetch(shop.url + url, { headers: api.admin.headers });
      expect(hash("sha256", Buffer.from(await answer.arrayBuffer())), url).toBe(digest);
    }
    expect(await pdfText(await downloadPdf(api, { url: kept.invoice }))).toContain("Môre vase");

    const { products } = await ok(api.store.get("/store/catalog/products"));
    const { invoice } = await anInvoicedOrder(api, { items: [singles(products[0])] });
    expect(Number(invoice.number.split("-")[1])).toBe((kept.invoices_issued ?? 1) + 1);
  },
);
