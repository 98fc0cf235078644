// Takes the dashboard's pictures for the README and the owner's guide, in a throwaway demo shop.
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import sharp from "sharp";
import { ROOT } from "../../launcher/bootstrap/paths.mjs";
import { PART_NAMES } from "../../launcher/src/build/parts.ts";
import { findChromium } from "../../launcher/src/chromium.ts";
import { logIn } from "../browser/owner.ts";
import { aCsvStatement } from "../builders/books.ts";
import { type Api, connect, ok } from "../builders/index.ts";
import { startShop } from "./index.ts";
import { openTestRun } from "./test-run.ts";

const PHONE = { width: 390, height: 780 };
const GAP = 20;

const fileOf = (name: string) => join(ROOT, `docs/images/${name}.webp`);

async function saveRow(name: string, screens: Buffer[]) {
  const width = screens.length * (PHONE.width + GAP) - GAP;
  await sharp({ create: { width, height: PHONE.height, channels: 3, background: "#d8d8dc" } })
    .composite(screens.map((input, at) => ({ input, top: 0, left: at * (PHONE.width + GAP) })))
    .webp({ quality: 85 })
    .toFile(fileOf(name));
}

async function takePictures(page: Page, api: Api) {
  const get = (path: string) => ok(api.admin.get(`/admin/shop/${path}`));
  const [unpaid] = (await get("orders?view=awaiting_payment")).orders;
  const [toPack] = (await get("orders?view=to_pack")).orders;
  const [quote] = (await get("quotes?status=new")).quotes;
  const statement = aCsvStatement([
    [`APP PAYMENT FROM ${unpaid.reference}`, unpaid.total],
    ["INTEREST", 3.2],
  ]);
  const file = { name: "statement.csv", mimeType: "text/csv", buffer: Buffer.from(statement) };
  async function screen(path: string, prepare = async () => {}) {
    await page.goto(`${api.shop.url}/app/${path}`);
    await page.getByRole("main").getByRole("heading", { level: 1 }).waitFor();
    await prepare();
    // Live pages keep a request open, so the network is never idle.
    await page.waitForTimeout(1500);
    return page.screenshot();
  }

  await logIn(page, api.shop);
  await saveRow("owner-evening", [
    await screen("today"),
    await screen("statements", () => page.locator("input[type=file]").setInputFiles(file)),
    await screen("print-queue"),
    await screen(`shop-orders/${toPack.reference}`),
  ]);
  await saveRow("owner-selling", [
    await screen("shop-orders/new"),
    await screen("shop-products"),
    await screen(`quotes/${quote.id}`),
    await screen("reports"),
  ]);
  await page.setViewportSize({ width: 1280, height: 800 });
  await sharp(await screen("reports"))
    .webp({ quality: 85 })
    .toFile(fileOf("owner-reports"));
}

const close = await openTestRun(PART_NAMES);
const shop = await startShop({ fresh: true, env: { SAMPLE_ORDERS: "on" } });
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
