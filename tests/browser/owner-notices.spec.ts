import { placeOrder } from "../builders/index.ts";
import { expect, test } from "./fixtures/test.ts";
import { logIn } from "./owner.ts";

test("the owner accepts a notice from an unknown address, and PayFast still has the last word", async ({
  page,
  api,
}) => {
  const { reference } = await placeOrder(api, { price: 349.9, payment_method: "payfast" });
  // Every address that a test can send from is one of a demo's senders.
  await api.sql(
    `insert into payfast_notice (id, reference, payment_id, cents, fee_cents, body, state, sender, next_attempt_at)
     values ($1, $1, '2718281', 34990, 0, 'pf_payment_id=2718281', 'held', '192.0.2.7', now())`,
    [reference],
  );
  await logIn(page, api.shop, "/app/today");
  const row = page
    .getByRole("region", { name: "Money to sort out" })
    .getByRole("listitem")
    .filter({ hasText: reference });
  const dialog = page.getByRole("alertdialog");

  await expect(row).toContainText("from 192.0.2.7");
  await row.getByRole("button", { name: "Accept" }).click();
  await dialog.getByRole("button", { name: "Accept" }).click();

  await expect(row).toContainText("PayFast then disowned it");
  await row.getByRole("link", { name: "Sort out" }).click();
  await expect(page.getByRole("heading", { name: reference })).toBeVisible();
  const onOrder = page.getByRole("region", { name: "Money to sort out" });
  await expect(onOrder).toContainText("PayFast then disowned it");
  await onOrder.getByRole("button", { name: "Dismiss" }).click();
  await dialog.getByRole("button", { name: "Dismiss" }).click();
  await expect(dialog).toBeHidden();
  await expect(onOrder).toBeHidden();
});
