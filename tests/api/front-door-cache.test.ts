import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { aProduct, changeProduct, connect, ok, unique } from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";
import { tappedDoor } from "../shop/tapped-door.ts";

const shop = await sharedShop();
const door = await tappedDoor(shop);
afterAll(() => door[Symbol.asyncDispose]());

const behindTheDoor = await connect(shop);
const throughTheDoor = await connect({ ...shop, url: door.url });

const get = (path: string, headers = {}) =>
  fetch(door.url + path, { headers: { ...behindTheDoor.store.headers, ...headers } });
const textOf = async (path: string) => (await get(path)).text();

let product, page: string, data: string;
beforeEach(async () => {
  product = await aProduct(behindTheDoor);
  [page, data] = [`/products/${product.id}`, `/store/catalog/products/${product.id}`];
});

test("simultaneous visitors to a page cost the backend one call", async () => {
  const pages = await Promise.all(Array.from({ length: 20 }, () => textOf(page)));

  expect(new Set(pages).size).toBe(1);
  expect(pages[0]).toContain(product.title);
  expect(door.callsTo(data)).toHaveLength(1);
});

test("a write through the front door shows at once, and a change behind it soon after", async () => {
  for (const path of [page, data]) {
    await textOf(path);
    const edited = await changeProduct(throughTheDoor, product, { title: unique() });
    expect(await textOf(path)).toContain(edited.title);

    const changed = await changeProduct(behindTheDoor, product, { title: unique() });
    await expect.poll(() => textOf(path)).toContain(changed.title);
  }
});

test("a page asks for its data without waiting for the settings, and still shows the present ones", async () => {
  await textOf("/cart");
  const { promise: hold, resolve: release } = Promise.withResolvers<void>();
  door.wire.hold = hold;
  onTestFinished(release);
  const before = behindTheDoor.info.hours;
  const saveHours = (hours) => ok(behindTheDoor.admin.post("/admin/shop/settings", { hours }));
  onTestFinished(() => saveHours(before));

  const rendering = textOf(page);
  await expect.poll(() => door.callsTo(data)).toHaveLength(1);
  await saveHours("Only on leap days");
  release();

  expect(await rendering).toContain("Only on leap days");
  await saveHours(before);
  expect(await textOf("/cart")).not.toContain("Only on leap days");
});

test("a page that has not changed keeps its ETag when it is rendered again", async () => {
  const known = { "if-none-match": (await get(page)).headers.get("etag")! };
  await aProduct(throughTheDoor, { published: false });

  expect((await get(page, known)).status).toBe(304);
  expect(door.callsTo(data)).toHaveLength(2);

  await changeProduct(throughTheDoor, product, { stock: 3 });
  expect((await get(page, known)).status).toBe(200);
});

test("private pages are made for each visitor, and are neither kept nor listed", async () => {
  for (const path of [
    "/cart",
    "/checkout",
    "/order-confirmation",
    "/track/LBL-K7MQQ",
    "/about?key=x",
  ]) {
    door.seen.length = 0;
    const [answer] = await Promise.all([get(path), get(path)]);

    expect(door.callsTo("/shop.json")).toHaveLength(2);
    expect(Object.fromEntries(answer.headers)).toMatchObject({
      "cache-control": "no-store",
      "x-robots-tag": "noindex",
      "referrer-policy": "strict-origin",
    });
  }
});

test("cached data is fetched without a visitor's credentials, and needs the API key each time", async () => {
  expect((await get(data, { cookie: "owner=1", authorization: "Bearer owner" })).status).toBe(200);
  expect(JSON.stringify(door.callsTo(data).map(({ headers }) => headers))).not.toContain("owner");
  expect((await fetch(door.url + data)).status).toBe(400);
});

test("a picture is made once however many ask, and an address that is no picture's fetches nothing", async () => {
  const { categories } = await (await get("/store/catalog/categories")).json();
  const name = categories
    .find(({ image_url }) => image_url)
    .image_url.split("/")
    .pop();
  door.seen.length = 0;

  const answers = await Promise.all(
    Array.from({ length: 5 }, () => get(`/pictures/${name}/96.webp`)),
  );
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200]);
  for (const path of [
    `${name}/385.webp`,
    `${name}/384.png`,
    "..%2Fshop.json/96.webp",
    "a/b/96.webp",
  ]) {
    expect((await get(`/pictures/${path}`)).status).toBe(404);
  }
  expect(door.seen.map(({ path }) => path)).toEqual([`/media/${name}`]);
});
