import { globSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { MEDUSA_DIR } from "../../launcher/bootstrap/paths.mjs";
import { aProduct, ok, placeOrder, THREE_PACK, TO_DOOR } from "../builders/index.ts";
import { aPaidOrder } from "../builders/print-queue.ts";
import { anUpload, aQuote } from "../builders/quotes.ts";
import { axeViolations } from "./fixtures/sound-page.ts";
import { expect, test } from "./fixtures/test.ts";
import { expectNoSidewaysScroll, logIn, logInByForm, menu, press, section } from "./owner.ts";

const BUDGET = 800_000;
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

/** What comes over the network, as Chromium counts it: headers too, and nothing from its cache. */
async function watchWire(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const paths = new Map<string, string>();
  const received: { path: string; bytes: number }[] = [];
  devtools.on("Network.requestWillBeSent", ({ requestId, request }) =>
    paths.set(requestId, new URL(request.url).pathname),
  );
  devtools.on("Network.loadingFinished", ({ requestId, encodedDataLength: bytes }) => {
    if (bytes > 0) received.push({ path: paths.get(requestId)!, bytes });
  });
  await devtools.send("Network.enable");
  return received;
}

async function settled(page: Page) {
  await expect(page.getByRole("main").getByRole("heading", { level: 1 })).toBeVisible();
  await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
}

test("the login and Today come within 800 kB, and a later visit fetches only data", async ({
  page,
  api,
}) => {
  await aPaidOrder(api);
  const received = await watchWire(page);
  const assets = () => received.filter(({ path }) => path.startsWith("/app/assets/"));
  await logInByForm(page, api.shop);
  await expect(section(page, "Cash-up")).toContainText("Card machine");
  await page.evaluate(() => document.fonts.ready);

  const built = assets().map(({ path }) =>
    readFileSync(`${MEDUSA_DIR}/public/admin${path.slice("/app".length)}`),
  );
  const onTheWire = sum(received.map(({ bytes }) => bytes));
  console.log(`First load: ${onTheWire} bytes in ${received.length} requests`);
  expect(assets().filter(({ path }) => path.endsWith(".woff2"))).toHaveLength(1);
  expect(onTheWire).toBeLessThan(BUDGET);
  expect(sum(built.map((file) => gzipSync(file).length))).toBeLessThan(BUDGET);
  const script = Buffer.concat(built).toString();
  expect(script).toContain("No orders are waiting");
  for (const otherPage of ["Nothing to print", "Find a product", "Mark it, and tell them"])
    expect(script.includes(otherPage), otherPage).toBe(false);

  await page.goto("about:blank");
  received.length = 0;
  await page.goto("/app/today");
  await expect(section(page, "Cash-up")).toContainText("Card machine");
  expect(received.map(({ path }) => path)).toContain("/admin/shop/today");
  expect(assets()).toEqual([]);
});

test("the login and the tab have the shop's name, and the menu seven places", async ({
  page,
  api,
}) => {
  await page.goto("/app/login");
  await expect(page).toHaveTitle("Log in · LBL 3D Printing");
  await expect(page.getByText("LBL 3D Printing")).toBeVisible();
  await expect(page.locator("body")).not.toContainText("Medusa");
  await page.getByPlaceholder("Email").fill(api.shop.owner.email);
  await page.getByPlaceholder("Password").fill(api.shop.owner.password);
  await page.keyboard.press("Enter");

  await expect(page).toHaveTitle("Today · LBL 3D Printing");
  const places = ["Today", "Orders", "Workshop", "Quotes", "Products", "Money", "More"];
  await expect(menu(page, "")).toHaveText(places);
  await page.setViewportSize({ width: 320, height: 640 });
  for (const name of places) {
    await menu(page, name).click();
    await settled(page);
    await expect(menu(page, name)).toHaveAttribute("aria-current", "true");
    await expect(menu(page, name)).toBeInViewport({ ratio: 1 });
    await page.getByRole("main").evaluate((main) => main.scrollTo(0, main.scrollHeight));
    await expect(page.getByRole("link", { name: "New order", exact: true })).toBeInViewport();
  }

  await page.getByRole("combobox", { name: "Appearance" }).click();
  await page.getByRole("option", { name: "Dark" }).click();
  await expect(page.locator("html")).toHaveClass(/dark/);
});

test("Medusa's settings that this shop does not use are unlisted, and still open by their address", async ({
  page,
  api,
}) => {
  await logIn(page, api.shop, "/app/settings");
  await expect(page).toHaveURL("/app/more");
  const medusas = page.locator('a[href^="/app/settings"]');
  await expect(medusas).toHaveText([/^Your login/, /^Store keys/, /^Secret keys/]);
  await medusas.last().click();
  await expect(page.getByRole("heading", { name: "Secret API Keys" })).toBeVisible();

  for (const name of ["Regions", "Products", "Promotions"]) {
    await page.goto(`/app/${name === "Regions" ? "settings/" : ""}${name.toLowerCase()}`);
    await expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
  }
  await page.goto("/app/orders");
  await expect(page).toHaveURL("/app/shop-orders");
});

test(
  "every page is in reach of the menu, and has no axe violation in light or dark",
  { tag: "@slow" },
  async ({ page, api }) => {
    test.slow();
    const product = await aProduct(api, { bundles: [THREE_PACK], stock: 2 });
    const order = await aPaidOrder(api, { delivery: TO_DOOR });
    await placeOrder(api);
    const quote = await aQuote(api, { uploads: [{ id: (await anUpload(api)).id }] });
    await ok(api.admin.post("/admin/shop/filament", { material: "PLA", color: "Red", grams: 900 }));
    const paths = globSync("**/page.tsx", { cwd: "backend/src/admin/routes" }).map(
      (file) => `/app/${file.replace("/page.tsx", "")}`,
    );
    const linked = new Set<string | null>();

    await logIn(page, api.shop);
    for (const path of paths) {
      await page.goto(
        path
          .replace("[reference]", order.reference)
          .replace("[id]", path.includes("quotes") ? quote.id : product.id),
      );
      await settled(page);
      const folded = page.getByRole("heading").getByRole("button", { expanded: false });
      while ((await folded.count()) > 0) await folded.first().click();
      await settled(page);
      await expectNoSidewaysScroll(page);
      await page.addStyleTag({ content: "* { transition: none !important }" });
      for (const theme of ["light", "dark"]) {
        // As Medusa applies it, without the time of a reload.
        await page.locator("html").evaluate((html, name) => {
          html.className = html.style.colorScheme = name;
        }, theme);
        // Only the colours differ in the dark.
        const rules = theme === "dark" ? ["color-contrast", "link-in-text-block"] : undefined;
        expect.soft(await axeViolations(page, rules), `${path} in ${theme}`).toEqual([]);
      }
      const links = page.locator(`a:not([href="${path}"])`);
      for (const href of await links.evaluateAll((all) => all.map((a) => a.getAttribute("href"))))
        linked.add(href);
    }
    expect(paths.length).toBeGreaterThan(30);
    expect(paths.filter((path) => !path.includes("[") && !linked.has(path))).toEqual([]);
  },
);

test("an order's page leads with its one next step, and a double tap takes only that step", async ({
  page,
  context,
  api,
  faults,
}) => {
  faults.allow(/Request to https:\/\/wa\.me/);
  await context.route("https://wa.me/**", (route) => route.fulfill({ body: "A chat" }));
  const { reference } = await placeOrder(api);
  await logIn(page, api.shop, `/admin/orders/${reference}`);
  await expect(page).toHaveTitle(`${reference} · LBL 3D Printing`);
  const next = section(page, "Next step").getByRole("button");
  const status = section(page, "Status");

  await expect(next).toHaveText(["Mark paid"]);
  await next.click();
  await press(page.getByRole("alertdialog"), "Mark paid");
  await expect(next).toHaveText(["Mark confirmed", /tell them on WhatsApp/]);
  await expect(next.last()).toBeInViewport();
  await expect(status.getByRole("button")).toHaveText(["Status"]);

  await next.first().click();
  await expect(next.first()).toHaveText("Mark started printing");
  await expect(next.first()).toBeEnabled();
  await next.first().dispatchEvent("click", { detail: 2 });
  const opened = context.waitForEvent("page");
  await next.last().click();
  await (await opened).waitForURL(new RegExp(`wa\\.me/27820000002.*${reference}`));
  await expect(status).toContainText("Started printing");
  await expect(page.getByRole("button", { name: "Undo" })).toHaveCount(1);
  await press(page, "Undo");
  await expect(status).toContainText("Confirmed");
});
