import {
  act,
  aProduct,
  ok,
  ownerView,
  packs,
  placeOrder,
  stockOf,
  THREE_PACK,
  TO_DOOR,
  TO_LOCKER,
} from "../builders/index.ts";
import { expect, test, visit } from "./fixtures/test.ts";
import {
  confirm,
  expectNoSidewaysScroll,
  logIn,
  logInByForm,
  menu,
  press,
  section,
  unfold,
} from "./owner.ts";

for (const width of [390, 1280]) {
  test(
    `at ${width} px the owner takes a new order from unpaid to couriered`,
    { tag: width === 390 ? [] : "@slow" },
    async ({ page, browser, api }) => {
      const product = await aProduct(api, { bundles: [THREE_PACK] });
      await page.setViewportSize({ width, height: 844 });
      const listening = page.waitForResponse("**/admin/shop/events");
      await logIn(page, api.shop, "/admin/orders");
      await listening;

      const items = [packs(product, 1, { Red: 2, Blue: 1 })];
      const order = await placeOrder(api, {
        items,
        delivery: TO_LOCKER,
        notes: "<b>No</b> glitter",
      });
      const { reference } = order;
      const paid = page.getByRole("switch", { name: `Paid: ${reference}` });
      await expect(paid, "a new order appears without a reload").not.toBeChecked();
      await placeOrder(api);
      await expectNoSidewaysScroll(page);

      await page.getByRole("searchbox").fill(reference.toLowerCase().replace("-", " "));
      await expect(page.getByRole("switch", { name: "Paid" })).toHaveCount(1);

      await paid.click();
      await confirm(page, "Mark paid");
      await expect(paid).toBeChecked();
      expect(await ownerView(api, order)).toMatchObject({ paid: true, amount_received: 330 });
      await paid.click();
      await confirm(page, "Undo payment");
      await expect(paid).not.toBeChecked();
      expect(await ownerView(api, order)).toMatchObject({ paid: false, amount_received: 0 });

      // In a window of its own: a second tab would slow the first to one frame a second.
      const tracking = await browser.newPage();
      await visit(tracking, `/track/${reference}`);
      const tracked = tracking.getByRole("main").getByRole("status");

      await page.getByRole("link", { name: reference }).first().click();
      const status = section(page, "Status");
      await expect(section(page, "Items")).toContainText(/2 Red \+ 1 Blue.*<b>No<\/b> glitter/);
      await unfold(page, "Status", "Payment", "Customer");
      const call = page.getByRole("link", { name: "Call" });
      await expect(call).toHaveAttribute("href", "tel:+27820000002");
      await press(status, "Printing");
      await expect(page.getByRole("alertdialog")).toContainText("still owes R 330.00");
      await confirm(page, "Move it on");
      await expect(tracked).toHaveText("Started printing");

      await ok(act(api, order, "paid", { paid: true }));
      await expect(section(page, "Payment")).toContainText(/Still due\s*R 0\.00/);
      await press(status, "Packed");
      await expect(tracked).toHaveText("Packed");
      await press(status, "Undo packed");
      await expect(tracked).toHaveText("Started printing");

      await expect(status.getByRole("button", { name: "Courier" })).toBeDisabled();
      await status.getByLabel("Waybill number").fill("TCG 12345");
      await press(status, "Courier");
      await expect(tracked).toHaveText("Couriered");
      await expect(tracking.getByRole("main")).toContainText("TCG 12345");
      await tracking.close();
      await expectNoSidewaysScroll(page);

      await page.getByRole("link", { name: "Back to Orders" }).click();
      await expect(page.getByRole("searchbox")).toHaveValue(/^lbl /);
      await page.getByRole("switch", { name: `Delivered: ${reference}` }).click();
      await expect.poll(async () => (await ownerView(api, order)).delivered).toBe(true);
      await press(page, `Delete ${reference}`);
      await page.getByRole("radio", { name: "they came back" }).click();
      await confirm(page, "Delete order");
      await expect(page.getByRole("main")).toContainText("Refund owed");
      expect(await stockOf(api, product)).toBe(10);
    },
  );
}

test("from Today, the owner sorts out money, corrects details and cancels", async ({
  page,
  api,
}) => {
  const order = await placeOrder(api, { price: 100, delivery: TO_DOOR, payment_method: "payfast" });
  const dialog = page.getByRole("alertdialog");
  const row = (name: string) =>
    section(page, name).getByRole("listitem").filter({ hasText: order.reference });

  await logInByForm(page, api.shop);
  await expect(page).toHaveURL("/app/today");
  await expectNoSidewaysScroll(page);
  await press(row("Awaiting payment"), "Mark paid");
  await dialog.getByLabel("Amount received").fill("1,299");
  await press(dialog, "Mark paid");
  await expect(dialog).toContainText("Do you mean R 1 299.00");
  await dialog.getByLabel("Amount received").fill("99,50");
  await confirm(page, "Mark paid");

  const showAll = section(page, "Money to sort out").getByRole("button", { name: "Show all" });
  await expect(row("Money to sort out").or(showAll).first()).toBeVisible();
  if (await showAll.isVisible()) await showAll.click();
  await row("Money to sort out").getByRole("link", { name: "Sort out" }).click();
  await press(page, "Record the rest");
  await dialog.getByLabel("Amount received").fill(String(order.total - 99.5 + 20));
  await confirm(page, "Mark paid");
  await expect(section(page, "Money to sort out")).toContainText("Paid R 20.00 too much");
  await press(page, "Keep it");
  await confirm(page, "Keep it");
  await expect(section(page, "Money to sort out")).toBeHidden();

  await unfold(page, "Payment", "Customer", "Delivery", "More");
  await page.getByRole("combobox", { name: "Payment method" }).click();
  await page.getByRole("option", { name: "Bank transfer" }).click();
  await press(page, "Edit contact details");
  await dialog.getByLabel("Phone").fill("083 555 0199");
  await confirm(page, "Save");
  await press(page, "Edit delivery");
  await dialog.getByRole("combobox", { name: "Shipping method" }).click();
  await page.getByRole("option", { name: "Locker to Locker" }).click();
  await dialog.getByRole("radio").first().click();
  await confirm(page, "Save");
  expect(await ownerView(api, order)).toMatchObject({
    payment_method: "bank-transfer",
    customer: { phone: "+27835550199" },
    delivery: { method: "locker-to-locker" },
  });

  await press(page, "Cancel order");
  await confirm(page, "Cancel order");
  await press(page, "Refund it");
  await dialog.getByLabel("Amount").fill("5000");
  await press(dialog, "Record refund");
  await expect(dialog).toContainText("At most");
  await dialog.getByLabel("Amount").fill(String(order.total + 20));
  await confirm(page, "Record refund");
  expect(await ownerView(api, order)).toMatchObject({ payment_state: "refunded", concerns: [] });

  await test.step("Medusa's own pages show ours", async () => {
    await page.setViewportSize({ width: 1280, height: 844 });
    await page.getByRole("link", { name: "Medusa's record" }).click();
    for (const text of [order.reference, "Cancelled", "Red"]) {
      await expect(section(page, "Shop order")).toContainText(text);
    }
    await expect(page.getByRole("main")).not.toContainText(/fulfilled/i);
  });

  await test.step("a PayFast payment cannot be undone, only refunded", async () => {
    const byCard = await placeOrder(api, { price: 100, payment_method: "payfast" });
    await fetch(byCard.payment.url.replace(/process$/, "pay"), {
      method: "POST",
      body: new URLSearchParams(byCard.payment.fields),
      redirect: "manual",
    });
    await menu(page, "Orders").click();
    const paid = page.getByRole("switch", { name: `Paid: ${byCard.reference}` });
    await expect(paid).toBeChecked();
    await expect(paid).toBeDisabled();
    await page.getByRole("link", { name: `View ${byCard.reference}` }).click();
    await unfold(page, "Payment");
    await press(page, "Refund");
    await dialog.getByLabel("Amount").fill("40");
    await dialog.getByLabel("Reason").fill("A scratch");
    await confirm(page, "Send refund");
    const { refunds } = await ownerView(api, byCard);
    expect(refunds).toMatchObject([{ method: "payfast", state: "done", amount: 40 }]);
  });

  await menu(page, "More").click();
  await press(page, "Logout");
  await expect(page).toHaveURL("/app/login");
});
