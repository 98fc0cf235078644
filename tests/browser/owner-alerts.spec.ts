import { type BrowserContext, expect, type Page, test } from "@playwright/test";
import { aDevice, aSubscription, devicesOf, removeDevices } from "../builders/alerts.ts";
import { connect, placeOrder } from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";
import { expectSoundPage } from "./fixtures/sound-page.ts";
import { confirm, expectNoSidewaysScroll, logIn, press, section } from "./owner.ts";

test.use({ viewport: { width: 390, height: 844 } });

/** The real call would go to the browser maker's push service. This one gives the stand-in's address. */
function subscribeAtStandIn(subscription: object) {
  let current: object | null = null;
  const unsubscribe = async () => (current = null);
  PushManager.prototype.getSubscription = async () => current as any;
  PushManager.prototype.subscribe = async () =>
    (current = { toJSON: () => subscription, unsubscribe }) as any;
}

/** Chromium's headless shell says "denied" here, whatever was granted. */
function claimPermission(permission: string) {
  Object.defineProperty(Notification, "permission", { value: permission, configurable: true });
}

/** Nor can it show a notification, so the worker's call leaves it in a list. */
function standInForScreen() {
  self.shown = [];
  self.registration.showNotification = async (title, options) => {
    self.shown.push({ title, ...options, close: () => self.shown.pop() });
  };
}

async function deliverPush(context: BrowserContext, page: Page, notice: object) {
  const devTools = await context.newCDPSession(page);
  const registrationId = new Promise<string>((resolve) =>
    devTools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [found] }) => {
      if (found) resolve(found.registrationId);
    }),
  );
  await devTools.send("ServiceWorker.enable");
  await devTools.send("ServiceWorker.deliverPushMessage", {
    origin: new URL(page.url()).origin,
    registrationId: await registrationId,
    data: JSON.stringify(notice),
  });
}

test("the owner turns alerts on, is told of an order, and a tap opens it", async ({
  context,
  page,
}) => {
  const api = await connect(await sharedShop());
  const [phone, renewed] = [aSubscription(api), aSubscription(api)];
  await aDevice(api, { kinds: ["trouble"] });
  await page.addInitScript(subscribeAtStandIn, phone.subscription);
  await page.addInitScript(claimPermission, "granted");
  await logIn(page, api.shop, "/app/alerts");
  const thisDevice = section(page, "This device");

  await press(page, "Turn on alerts");
  for (const name of [/^Quotes/, /^Things to sort out/])
    await page.getByRole("checkbox", { name }).click();
  await press(thisDevice, "Send a test");
  await expect(page.getByText("Test sent")).toBeVisible();
  await expectNoSidewaysScroll(page);
  await press(section(page, "Other devices"), "Remove");
  await confirm(page, "Remove");
  expect(await devicesOf(api.admin)).toMatchObject([{ kinds: ["order", "payment", "reply"] }]);

  const order = await placeOrder(api);
  await expect
    .poll(phone.notices)
    .toMatchObject([{ title: "Alerts are working" }, { title: "New order" }]);
  const [worker] = context.serviceWorkers();
  await worker.evaluate(standInForScreen);
  await deliverPush(context, page, (await phone.notices())[1]);
  const shown = () => worker.evaluate(() => self.shown.map(({ title, body }) => [title, body]));
  await expect.poll(shown).toEqual([["New order", `${order.reference}, R 100.00, not paid yet.`]]);

  // Only a real finger may open a window, so the test notes which one is asked for.
  const opened = await worker.evaluate(
    () =>
      new Promise<string>((resolve) => {
        self.clients.openWindow = resolve;
        const tap = { notification: self.shown[0], waitUntil: () => undefined };
        self.dispatchEvent(Object.assign(new Event("notificationclick"), tap));
      }),
  );
  expect(await shown()).toEqual([]);
  const tapped = await context.newPage();
  await tapped.goto(opened);
  await expect(tapped.getByRole("heading", { level: 1 })).toContainText(order.reference);
  await tapped.close();

  // The browser replaces the subscription by itself.
  await worker.evaluate(subscribeAtStandIn, renewed.subscription);
  await worker.evaluate(
    () =>
      new Promise((waitUntil) =>
        self.dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil })),
      ),
  );
  await press(thisDevice, "Send a test");
  await expect.poll(renewed.notices).toMatchObject([{ title: "Alerts are working" }]);

  await press(page, "Turn off");
  await expect(page.getByRole("button", { name: "Turn on alerts" })).toBeVisible();
  expect(await devicesOf(api.admin)).toEqual([]);
});

test("the page says what stands in the way of alerts", async ({ page }) => {
  await page.addInitScript(claimPermission, "denied");
  await logIn(page, await sharedShop(), "/app/alerts");
  await expect(page.getByText("Notifications are blocked")).toBeVisible();

  for (const [change, words] of [
    ["delete window.PushManager", "This browser cannot show alerts"],
    [
      "Object.defineProperties(navigator, { userAgent: { value: 'iPhone' }, maxTouchPoints: { value: 5 } })",
      "Add the shop to your Home Screen first",
    ],
    [
      "Object.defineProperty(window, 'isSecureContext', { value: false })",
      "Alerts need a secure address",
    ],
  ]) {
    await page.evaluate(`${change}; dispatchEvent(new Event("visibilitychange"))`);
    await expect(page.getByText(words)).toBeVisible();
  }
});

test("with no connection a page says so, has kept nothing, and comes back", async ({
  context,
  page,
}) => {
  await logIn(page, await sharedShop(), "/app/alerts");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.reload();
  await press(page, "Try again");

  await expect(page.getByRole("heading", { name: "No connection" })).toBeVisible();
  await expectSoundPage(page);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  await context.setOffline(false);
  await expect(page.getByRole("heading", { name: "Alerts", level: 1 })).toBeVisible();
});

test.afterAll(async () => removeDevices(await connect(await sharedShop())));
