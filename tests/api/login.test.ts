import { generateTotpCode } from "../../node_modules/@medusajs/auth/dist/utils/totp.js";
import { afterAll, expect, test } from "vitest";
import { aDevice, devicesOf } from "../builders/alerts.ts";
import { client, connect, ok, unique } from "../builders/index.ts";
import { startShop } from "../shop/index.ts";
import { launch, scratchFolder } from "../shop/launch.ts";
import { startPushService } from "../stand-ins/push-service.ts";

const pushService = await startPushService();
const shop = await startShop({ env: { RATE_LIMITS: "on", ...pushService.env } });
afterAll(() => Promise.all([shop.stop(), pushService.stop()]));
const api = await connect(shop);
const { email } = shop.owner;

const LOGIN = "/auth/user/emailpass";
const DAY_MS = 86_400_000;
const bearer = (token: string) => client(shop, { authorization: `Bearer ${token}` });
const tryPassword = async (password: string) =>
  (await client(shop).post(LOGIN, { email, password })).status;

/** Gives a client with the session's cookie. */
async function sessionOf(token: string) {
  const { headers } = await bearer(token).post("/auth/session");
  return client(shop, { cookie: headers.getSetCookie()[0].split(";")[0] });
}

/** As the dashboard does it. */
async function logIn(password: string) {
  const typed = { email: `${email.toUpperCase()} `, password };
  return sessionOf((await ok(client(shop).post(LOGIN, typed))).token);
}

const whoAmI = (browser: ReturnType<typeof client>) => browser.get("/admin/users/me");

/** Gives cause for an alert, and counts all that the device has been sent. */
async function alertsAfterNews(device: Awaited<ReturnType<typeof aDevice>>) {
  const request = { name: "Thandi Example", email: `${unique()}@example.com`, message: "A knob" };
  await ok(api.store.post("/store/quotes", request));
  await expect
    .poll(() => api.sql("select from outbox_message where channel = 'push' and state = 'queued'"))
    .toEqual([]);
  return (await device.notices()).length;
}

/** Runs `lbl-shop reset-password`. */
async function resetByCommand(...args: string[]) {
  const command = launch(["reset-password", ...args], scratchFolder(), { DATA_DIR: shop.dataDir });
  return { code: await command.exited, output: command.logs() };
}

// One story, because each step changes the password that the next one needs.
test("a login lasts and rolls, survives a crash, and ends with its password, as its alerts do", async () => {
  const [phone, laptop, drawer] = await Promise.all(
    [1, 2, 3].map(() => logIn(shop.owner.password)),
  );
  const expireIn = (browser: typeof phone, interval: string) =>
    api.sql("update login_session set expire = now() + $1::interval where strpos($2, sid) > 0", [
      interval,
      browser.headers.cookie,
    ]);
  await expireIn(phone, "1 hour");
  await expireIn(drawer, "-1 second");
  await ok(laptop.delete("/auth/session"));
  const alerted = await aDevice(api, { by: phone });

  await shop.kill();
  await shop.restart();
  const visit = await whoAmI(phone);
  expect(visit.body.user.email).toBe(email);
  const cookie = visit.headers.get("set-cookie")!;
  expect(cookie).toMatch(/HttpOnly; SameSite=Lax/);
  const [{ expire }] = await api.sql(
    "select max(expire) at time zone current_setting('TimeZone') as expire from login_session",
  );
  for (const end of [Date.parse(/Expires=([^;]+)/.exec(cookie)![1]), expire.getTime()]) {
    expect((end - Date.now()) / DAY_MS).toBeCloseTo(30, 2);
  }
  expect([(await whoAmI(laptop)).status, (await whoAmI(drawer)).status]).toEqual([401, 401]);
  expect(await alertsAfterNews(alerted)).toBe(1);

  // By e-mail: a stranger gets the same answer, and no message.
  for (const identifier of ["stranger@example.com", ` ${email.toUpperCase()}`]) {
    expect((await client(shop).post(`${LOGIN}/reset-password`, { identifier })).status).toBe(201);
  }
  const links = () =>
    api.sql("select news from outbox_message where news->>'kind' = 'password_reset'");
  await expect.poll(links).toEqual([
    {
      news: {
        kind: "password_reset",
        email,
        url: expect.stringContaining(`${shop.url}/app/reset-password?token=`),
      },
    },
  ]);
  const link = bearer(new URL((await links())[0].news.url).searchParams.get("token")!);
  expect((await link.post(`${LOGIN}/update`, { password: "short" })).status).toBe(400);
  await ok(link.post(`${LOGIN}/update`, { password: "a new password" }));
  expect((await link.post(`${LOGIN}/update`, { password: "used twice" })).status).toBe(401);
  expect([await tryPassword(shop.owner.password), (await whoAmI(phone)).status]).toEqual([
    401, 401,
  ]);
  // A token goes the same way, and cannot be traded for a new one.
  expect((await whoAmI(api.admin)).status).toBe(401);
  expect((await api.admin.post("/auth/token/refresh")).status).toBe(401);
  const again = await logIn("a new password");
  expect((await whoAmI(again)).status).toBe(200);
  expect(await alertsAfterNews(alerted)).toBe(1);
  const alertedAgain = await aDevice(api, { by: again });

  // With a second step, the password alone opens nothing.
  const { mfa_factor, secret } = await ok(again.post("/auth/mfa/factors", { provider: "totp" }));
  const codeIn = (ms: number) => generateTotpCode({ secret, timestamp: Date.now() + ms });
  await ok(again.post(`/auth/mfa/factors/${mfa_factor.id}/verify`, { code: codeIn(0) }));
  const first = await ok(client(shop).post(LOGIN, { email, password: "a new password" }));
  const halfway = await sessionOf(first.token);
  expect((await halfway.get("/admin/shop/orders")).status).toBe(401);
  expect((await halfway.delete(`/auth/mfa/factors/${mfa_factor.id}`)).status).toBe(401);
  const renewed = await bearer(first.token).post("/auth/token/refresh");
  expect((await whoAmI(bearer(renewed.body.token ?? first.token))).status).toBe(401);
  const second = await ok(
    halfway.post(`/auth/mfa/challenges/${first.mfa_challenge.id}/verify`, {
      method: "totp",
      code: codeIn(30_000),
    }),
  );
  expect((await whoAmI(await sessionOf(second.token))).status).toBe(200);

  // From the command line, while the shop runs. That takes the second step away too.
  const { output } = await resetByCommand();
  expect([await tryPassword("a new password"), (await whoAmI(again)).status]).toEqual([401, 401]);
  const stale = await bearer(first.token).post("/auth/token/refresh");
  expect((await whoAmI(bearer(stale.body.token ?? first.token))).status).toBe(401);
  const last = await logIn(/Password: +(\S+)/.exec(output)![1]);
  expect([await alertsAfterNews(alertedAgain), await devicesOf(last)]).toEqual([0, []]);

  // Nor can whoever holds a login guess the password at leisure.
  const guess = async () =>
    (await last.post("/admin/shop/settings", { bank_account: null, password: "a guess" })).status;
  const statuses = await Promise.all(Array.from({ length: 6 }, guess));
  expect(statuses.sort()).toEqual([403, 403, 403, 403, 403, 429]);

  // The command also finds its way into a stopped shop.
  await shop.stop();
  expect(await resetByCommand("stranger@example.com")).toMatchObject({
    code: 1,
    output: expect.stringContaining(email),
  });
});
