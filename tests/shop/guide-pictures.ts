// Takes the pictures of docs/owner/guide.md in a throwaway demo shop.
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import sharp from "sharp";
import { ROOT } from "../../launcher/bootstrap/paths.mjs";
import { PART_NAMES } from "../../launcher/src/build/parts.ts";
import { findChromium } from "../../launcher/src/chromium.ts";
import { logIn } from "../browser/owner.ts";
import { aCsvStatement } from "../builders/books.ts";
import { aCustomer, act, type Api, connect, ok, placeOrder, TO_DOOR } from "../builders/index.ts";
import { anUpload, aQuote } from "../builders/quotes.ts";
import { binaryStl } from "../models/files.ts";
import { turned } from "../models/shapes.ts";
import { startShop } from "./index.ts";
import { openTestRun } from "./test-run.ts";

const PHONE = { width: 390, height: 780 };
const GAP = 20;

async function fillShop(api: Api) {
  const product = async (handle: string) =>
    (await ok(api.store.get(`/store/catalog/products/${handle}`))).product;
  const penguin = await product("faceted-penguin");
  const bakkie = await product("karoo-bakkie");
  const [first, second] = penguin.colors;
  const colony = { variant_id: penguin.bundles[0].variant_id, colors: { [first]: 2, [second]: 1 } };
  const order = (first_name: string, item: object) =>
    placeOrder(api, {
      items: [{ quantity: 1, ...item }],
      customer: aCustomer({ first_name, email: `${first_name}@example.com` }),
      delivery: TO_DOOR,
    });

  const paid = await order("Thandi", colony);
  await ok(act(api, paid, "paid", { paid: true }));
  const exact = await order("Sipho", { variant_id: bakkie.variant_id });
  const short = await order("Annelie", { variant_id: penguin.variant_id, quantity: 2 });
  const statement = aCsvStatement([
    [`APP PAYMENT FROM ${exact.reference}`, exact.total],
    [`TRANSFER ${short.reference.replace("-", "").toLowerCase()}`, short.total - 20],
    ["INTEREST", 3.2],
  ]);

  const radii = [18, 27, 32, 31, 24, 15, 12, 17];
  const outline = radii.map((radius, at): [number, number] => [radius, at * 12]);
  const vase = await anUpload(
    api,
    "vase.stl",
    binaryStl(turned([[0, 0], ...outline, [0, 84]], 48)),
  );
  const uploads = [{ id: vase.id, color: "Teal", quantity: 2 }];
  const quote = await aQuote(api, { name: "Lerato Example", email: "lerato@example.com", uploads });
  return { penguin, paid, statement, quote };
}

async function saveRow(name: string, screens: Buffer[]) {
  const width = screens.length * (PHONE.width + GAP) - GAP;
  await sharp({ create: { width, height: PHONE.height, channels: 3, background: "#d8d8dc" } })
    .composite(screens.map((input, at) => ({ input, top: 0, left: at * (PHONE.width + GAP) })))
    .webp({ quality: 85 })
    .toFile(join(ROOT, `docs/images/${name}.webp`));
}

async function takePictures(page: Page, api: Api) {
  const { penguin, paid, statement, quote } = await fillShop(api);
  async function screen(path: string, prepare = async () => {}) {
    await page.goto(`${api.shop.url}/app/${path}`);
    await page.getByRole("main").getByRole("heading", { level: 1 }).waitFor();
    await prepare();
    // Live pages keep a request open, so the network is never idle.
    await page.waitForTimeout(1500);
    return page.screenshot();
  }
  const file = { name: "statement.csv", mimeType: "text/csv", buffer: Buffer.from(statement) };

  await logIn(page, api.shop);
  await saveRow("owner-evening", [
    await screen("today"),
    await screen("statements", () => page.locator("input[type=file]").setInputFiles(file)),
    await screen("print-queue"),
    await screen(`shop-orders/${paid.reference}`),
  ]);
  await saveRow("owner-selling", [
    await screen("shop-products"),
    await screen(`shop-products/${penguin.id}`),
    await screen(`quotes/${quote.id}`),
    await screen("books"),
  ]);
}

const close = await openTestRun(PART_NAMES);
const shop = await startShop();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  await takePictures(
    await browser.newPage({ viewport: PHONE, locale: "en-ZA" }),
    await connect(shop),
  );
} finally {
  await browser.close();
  await shop.stop();
  await close();
}
