import { expect, type Locator, test } from "@playwright/test";
import { aCsvStatement } from "../builders/books.ts";
import {
  aProduct,
  connect,
  ok,
  ownerView,
  placeOrder,
  stockOf,
  TO_DOOR,
} from "../builders/index.ts";
import { aQuote, quoteView } from "../builders/quotes.ts";
import { startShop } from "../shop/index.ts";
import { logInByForm, menu, section } from "./owner.ts";

test.use({ viewport: { width: 390, height: 844 } });

// A shop of its own, since Today shows only the first few of each pile.
test(
  "each of the day's jobs takes at most three taps from Today",
  { tag: "@slow" },
  async ({ page, context }) => {
    const shop = await startShop();
    try {
      const api = await connect(shop);
      const product = await aProduct(api, { colors: [] });
      const items = [{ variant_id: product.variant_id, quantity: 1 }];
      const order = await placeOrder(api, { items, delivery: TO_DOOR });
      const status = async () => (await ownerView(api, order)).status;
      await context.route("https://wa.me/**", (route) => route.fulfill({ body: "A chat" }));
      await logInByForm(page, shop);

      const main = page.getByRole("main");
      const dialog = page.getByRole("alertdialog");
      const button = (name: string | RegExp, within: Locator = main) =>
        within.getByRole("button", { name, exact: true });
      const link = (name: string) => page.getByRole("link", { name, exact: true }).first();
      const card = main.getByRole("link", { name: order.reference });
      let taps = 0;
      const counted: Record<string, number> = {};
      /** Typing, and choosing an item or a file, are not counted. */
      async function tap(...targets: Locator[]) {
        for (const target of targets) await target.click();
        taps += targets.length;
      }
      async function job(name: string, work: () => Promise<unknown>) {
        await page.goto(`${shop.url}/app/today`);
        taps = 0;
        await test.step(name, work);
        counted[name] = taps;
      }
      async function inNewTab(...targets: Locator[]) {
        const [tab] = await Promise.all([context.waitForEvent("page"), tap(...targets)]);
        await tab.waitForURL(/^http/);
        const url = tab.url();
        await tab.close();
        return url;
      }
      async function startOrder() {
        await tap(link("New order"));
        await page.getByRole("searchbox", { name: "Find a product" }).fill(product.title);
        await page.getByRole("button", { name: product.title }).click();
      }

      await job("Mark a transfer paid", async () => {
        await tap(button("Mark paid"), button("Mark paid", dialog));
        await expect.poll(async () => (await ownerView(api, order)).paid).toBe(true);
      });
      await job("Count a print as done", async () => {
        await tap(menu(page, "Workshop"), button("1 printed"));
        await expect.poll(status).toBe("finished_printing");
      });
      await job("Open a packing slip", async () => {
        expect(await inNewTab(card, link("Packing slip"))).toContain("packing-slip");
      });
      await job("Mark packed, and tell the buyer", async () => {
        expect(await inNewTab(card, button(/tell them/))).toContain("wa.me");
        expect(await status()).toBe("packed");
      });
      await job("Send a parcel with its waybill", async () => {
        await tap(button("Mark couriered"));
        await dialog.getByLabel("Waybill number").fill("TCG1");
        await tap(button("Courier", dialog));
        await expect.poll(status).toBe("couriered");
      });
      await job("Sell for cash", async () => {
        await startOrder();
        await tap(button("Cash"), button("Sold", dialog));
        await expect.poll(() => stockOf(api, product)).toBe(8);
      });
      await job("Send an order's link on WhatsApp", async () => {
        await startOrder();
        const url = await inNewTab(button("Send a link"), dialog.locator("[type=submit]"));
        expect(url).toContain("wa.me");
      });

      const transfer = await placeOrder(api, { price: 123 });
      await job("Match a bank statement", async () => {
        const buffer = Buffer.from(aCsvStatement([[transfer.reference, 123]]));
        const chooser = page.waitForEvent("filechooser");
        await tap(link("Bank statement"), button("Choose a statement"));
        await (await chooser).setFiles({ name: "statement.csv", mimeType: "text/csv", buffer });
        await tap(button("Confirm 1 payment"));
        await expect.poll(async () => (await ownerView(api, transfer)).paid).toBe(true);
      });

      const quote = await aQuote(api, { name: "Lerato Example" });
      await job("Answer a quote with a price", async () => {
        await tap(section(page, "Quotes waiting").getByRole("link"), button("Send a price"));
        await page.getByLabel("Price (R)").fill("250");
        await tap(button("Send quote", dialog));
        await expect.poll(async () => (await quoteView(api, quote)).custom_print?.price).toBe(250);
      });

      await ok(
        api.admin.post("/admin/shop/filament", { material: "PLA", color: "Red", grams: 100 }),
      );
      await job("Add a spool", async () => {
        await tap(menu(page, "Workshop"), link("Filament"), button("Add a spool of Red PLA"));
        await expect(page.getByText("1 kg of Red PLA added")).toBeVisible();
      });

      console.log(counted);
      expect(Object.entries(counted).filter(([, count]) => count > 3)).toEqual([]);
    } finally {
      await shop.stop();
    }
  },
);
