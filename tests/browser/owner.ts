import { type Cookie, expect, type Locator, type Page } from "@playwright/test";

interface Shop {
  url: string;
  owner: { email: string; password: string };
}

const heading = (page: Page) => page.getByRole("main").getByRole("heading", { level: 1 });

/** Opens one of the owner's addresses, logs in by the form on the way, and waits for the page's heading. */
export async function logInByForm(page: Page, shop: Shop, path = "/admin") {
  await page.goto(shop.url + path);
  await page.locator('input[name="email"]').fill(shop.owner.email);
  await page.locator('input[name="password"]').fill(shop.owner.password);
  await page.locator('input[name="password"]').press("Enter");
  await expect(heading(page)).toBeVisible();
}

let session: Cookie[] | undefined;

/** The same, with the session of the first test that asked. A test that logs out needs its own. */
export async function logIn(page: Page, shop: Shop, path = "/admin") {
  if (!session) {
    await logInByForm(page, shop, path);
    session = await page.context().cookies();
    return;
  }
  await page.context().addCookies(session);
  await page.goto(shop.url + path);
  await expect(heading(page)).toBeVisible();
}

export const press = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true }).click();

export const section = (page: Page, name: string) =>
  page.getByRole("region", { name, exact: true });

/** Opens the folded sections of an order's page. */
export async function unfold(page: Page, ...names: string[]) {
  for (const name of names)
    await section(page, name).getByRole("button", { name, exact: true, expanded: false }).click();
}

export const menu = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Main" }).getByRole("link", { name });

/** Presses a dialog's button, and waits for it to close. */
export async function confirm(page: Page, name: string) {
  await press(page.getByRole("alertdialog"), name);
  await expect(page.getByRole("alertdialog")).toBeHidden();
}

/** The dashboard scrolls inside `main`, so the document never shows an overflow. */
export async function expectNoSidewaysScroll(page: Page) {
  expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(
    0,
  );
}
