import { expect, type Page } from "@playwright/test";

interface Shop {
  url: string;
  owner: { email: string; password: string };
}

/** Opens one of the owner's addresses, logs in on the way, and waits for the page's heading. */
export async function logIn(page: Page, shop: Shop, path = "/admin") {
  await page.goto(shop.url + path);
  await page.locator('input[name="email"]').fill(shop.owner.email);
  await page.locator('input[name="password"]').fill(shop.owner.password);
  await page.locator('input[name="password"]').press("Enter");
  await expect(page.getByRole("main").getByRole("heading", { level: 1 })).toBeVisible();
}
