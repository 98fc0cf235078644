import { expect, test } from "@playwright/test";
import { unique } from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";
import { logIn } from "./owner.ts";

test.use({ viewport: { width: 390, height: 844 } });

test("the owner adds a webhook address, reads its secret and sees a test fail", async ({
  page,
}) => {
  const shop = await sharedShop();
  const url = `${shop.env.WEBHOOK_PRIVATE_ORIGINS}/${unique()}?answers=410`;
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  await logIn(page, shop, "/app/webhooks");

  await press("Add address");
  await page.getByLabel("Address", { exact: true }).fill(url);
  await press("Add");
  await press("Show secret");
  await expect(page.getByText(/^whsec_[\w+/]{43}=$/)).toBeVisible();
  await press("Send test");
  await expect(page.getByText("answered 410")).toBeVisible({ timeout: 10_000 });

  await press("Remove");
  await page.getByRole("alertdialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.getByText("No addresses yet")).toBeVisible();
});
