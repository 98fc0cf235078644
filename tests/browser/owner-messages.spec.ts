import { expect, test } from "@playwright/test";
import {
  aCustomer,
  act,
  connect,
  ok,
  ownerView,
  placeOrder,
  TO_LOCKER,
  unique,
} from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";
import { logIn, unfold } from "./owner.ts";

test.use({ viewport: { width: 390, height: 844 } });

test("the owner rewords an update, opens the chat with one tap, and reads what the buyer was told", async ({
  page,
  context,
}) => {
  const shop = await sharedShop();
  const api = await connect(shop);
  const order = await placeOrder(api, {
    delivery: TO_LOCKER,
    customer: aCustomer({ first_name: "Zoë <i>" }),
  });
  await ok(act(api, order, "paid", { paid: true }));
  await context.route("https://wa.me/**", (route) => route.fulfill({ body: "A chat" }));
  const { wording } = await ok(api.admin.get("/admin/shop/whatsapp"));

  await logIn(page, shop, `/app/shop-orders/${order.reference}`);
  await unfold(page, "Parcel");
  await expect(page.getByRole("list", { name: "Booking details" })).toContainText("CG9001");

  await page.goto(`${shop.url}/app/whatsapp?q=${order.reference}`);
  await page.getByRole("button", { name: "Edit wording" }).click();
  await page.getByLabel("Couriered").fill("{name}: #{reference} & {waybill}");
  await expect(page.getByText("Preview: Thandi: #LBL-K7MQQ & PUDOD009999")).toBeVisible();
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Wording saved")).toBeVisible();

  const courier = page
    .getByRole("row", { name: order.reference })
    .getByRole("button", { name: "Courier" });
  await expect(courier).toBeDisabled();
  await page.getByLabel(`Waybill for ${order.reference}`).fill("TCGD123");
  const [chat] = await Promise.all([context.waitForEvent("page"), courier.click()]);
  await chat.waitForURL("https://wa.me/27820000002?*");
  await ok(api.admin.post("/admin/shop/whatsapp", wording));
  expect(new URL(chat.url()).searchParams.get("text")).toBe(
    `Zoë <i>: #${order.reference} & TCGD123`,
  );
  expect(await ownerView(api, order)).toMatchObject({
    status: "couriered",
    waybill_number: "TCGD123",
  });
  await chat.close();

  await page.goto(`${shop.url}/app/messages?reference=${order.reference}`);
  await expect(page.getByRole("listitem").filter({ hasText: "WhatsApp to" })).toContainText(
    "Opened",
  );
  await page.getByRole("button", { name: "Read Thank you for your order" }).click();
  await expect(page.frameLocator("iframe").getByText("Hi Zoë <i>,")).toBeVisible();
});

test("with no mail server, a buyer's reply waits on Today, and Done can be taken back", async ({
  page,
}) => {
  const shop = await sharedShop();
  const api = await connect(shop);
  const { reference } = await placeOrder(api);
  await api.sql(
    `insert into inbox_message (id, external_id, sender, name, text, reference)
     values ($1, $1, '+27820000002', 'Thandi', 'Can it be <b>blue</b>?', $2)`,
    [unique(), reference],
  );
  await logIn(page, shop, "/app/today");
  const waiting = page.getByRole("region", { name: "WhatsApp replies" });
  await expect(waiting).toContainText(/Thandi, 082 000 0002.*Can it be <b>blue<\/b>\?/);
  await expect(waiting.getByRole("link", { name: "Answer" })).toHaveAttribute(
    "href",
    "https://wa.me/27820000002",
  );
  await waiting.getByRole("button", { name: "Done" }).click();
  await expect(waiting).toBeHidden();

  await page.goto(`${shop.url}/app/replies?show=done`);
  await page.getByRole("button", { name: "Not done" }).click();
  await expect(page.getByText("No replies here")).toBeVisible();
  await page.goto(`${shop.url}/app/shop-orders/${reference}`);
  await waiting.getByRole("button", { name: "Done" }).click();
  await expect(waiting).toBeHidden();
});
