import { act, ok, ownerView, placeOrder, TO_LOCKER, unique } from "../builders/index.ts";
import { expect, test } from "./fixtures/test.ts";
import { logIn, press, section, unfold } from "./owner.ts";

test.use({ viewport: { width: 390, height: 844 } });

test("an order's page has one waybill box, and saves only a locker that is in view", async ({
  page,
  context,
  api,
  faults,
}) => {
  const order = await placeOrder(api, { delivery: TO_LOCKER });
  await ok(act(api, order, "paid", { paid: true }));
  faults.allow(/Request to https:\/\/wa\.me/);
  await context.route("https://wa.me/**", (route) => route.fulfill({ body: "A chat" }));
  await logIn(page, api.shop, `/app/shop-orders/${order.reference}`);

  await unfold(page, "Delivery", "Status");
  await section(page, "Delivery").getByRole("button", { name: "Edit" }).click();
  const dialog = page.getByRole("alertdialog");
  await dialog.getByRole("searchbox").fill("Die Boord");
  await dialog.getByRole("radio", { name: /Die Boord/ }).click();
  await dialog.getByRole("searchbox").fill("Qqqq");
  await expect(dialog).toContainText("No lockers found.");
  for (const name of ["Free Collection", "Locker to Locker"]) {
    await dialog.getByRole("combobox").click();
    await page.getByRole("option", { name }).click();
  }
  await expect(dialog.getByRole("radio", { name: /Die Boord/ })).toBeChecked();
  await press(dialog, "Save");
  await expect(section(page, "Delivery")).toContainText("Die Boord");

  const box = page.getByRole("textbox", { name: "Waybill" });
  await expect(box).toHaveCount(1);
  await box.fill("PUDO1");
  await press(section(page, "Status"), "Courier");
  await expect(page.getByRole("list", { name: "History" })).toContainText("PUDO1");
  await ok(act(api, order, "status", { status: "couriered", waybill_number: "PUDO2" }));
  await expect(box, "follows a change made elsewhere").toHaveValue("PUDO2");

  await box.fill("PUDO3");
  const opened = context.waitForEvent("page");
  await press(page, "Send this status on WhatsApp");
  await (await opened).waitForURL(/wa\.me.*PUDO3/);
  expect((await ownerView(api, order)).history).toMatchObject([{}, { waybill_number: "PUDO3" }]);
});

test("an unknown parcel status is not called Booked, and a deleted order's booking comes up on Today", async ({
  page,
  api,
}) => {
  const { reference } = await placeOrder(api, { delivery: TO_LOCKER });
  await api.sql(
    `insert into locker_booking (id, reference, box, shipment_id, waybill_number, courier_status)
     values ($1, $2, 'M', '5001', 'PUDOD005001', 'floor-check')`,
    [unique(), reference],
  );
  await logIn(page, api.shop, `/app/shop-orders/${reference}`);
  await expect(section(page, "Parcel")).toContainText(/Unknown status.*floor-check/);

  await unfold(page, "More");
  await press(page, "Delete order");
  const dialog = page.getByRole("alertdialog");
  await expect(dialog).toContainText("This order has a Pudo booking, PUDOD005001.");
  await press(dialog, "Delete order");
  await expect(dialog).toBeHidden();
  await page.goto("/app/today");
  await section(page, "Parcels to sort out").getByRole("link", { name: "Sort out" }).click();
  await expect(section(page, "Parcel")).toContainText("Still booked with Pudo");
  await expect(page.getByRole("button", { name: "Cancel booking" })).toBeInViewport();
  await press(page, "It is settled");
  await press(dialog, "It is settled");
  await expect(dialog).toBeHidden();
  await unfold(page, "Parcel");
  await expect(section(page, "Parcel")).toContainText("Nothing to book.");
});
