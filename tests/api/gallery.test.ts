import { describe, expect, test } from "vitest";
import { aGalleryModel, aModelNumber, GALLERY } from "../builders/gallery.ts";
import { aPicture } from "../builders/pictures.ts";
import { connect, ok } from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";
import { FAULTY } from "../stand-ins/model-platforms.ts";

const shop = await sharedShop();
const api = await connect(shop);
const image_url = await aPicture(api);

const thing = (number: number) => `https://www.thingiverse.com/thing:${number}`;
const print = (number: number) => `https://www.printables.com/model/${number}`;
const importFrom = (url: string) => api.admin.post(`${GALLERY}/import`, { url });
const shown = async (query = "") => (await ok(api.store.get(`/store/gallery${query}`))).models;
const find = async ({ id }) => (await shown()).find((model) => model.id === id);

describe("the gallery", () => {
  test("shows what the owner adds, edits and stars, until it is deleted", async () => {
    const link = print(aModelNumber());
    const model = await aGalleryModel(api, { image_url, link, platform: "printables", likes: 7 });
    await ok(api.admin.post(`${GALLERY}/${model.id}`, { title: " A <b>vase ", starred: true }));

    expect(await find(model)).toEqual({
      id: model.id,
      title: "A <b>vase",
      designer: "Jo Example",
      image_url,
      link,
      platform: "printables",
      likes: 7,
      downloads: 0,
      starred: true,
      licence: "CC-BY",
    });
    const stars = (await shown()).map(({ starred }) => starred);
    expect(stars).toEqual(stars.toSorted().reverse());
    expect(await shown("?platform=Printables")).toContainEqual(await find(model));
    expect(await shown("?platform=thingiverse")).not.toContainEqual(await find(model));

    await ok(api.admin.delete(`${GALLERY}/${model.id}`));
    expect(await find(model)).toBeUndefined();
    expect((await api.admin.post(`${GALLERY}/${model.id}`, { starred: false })).status).toBe(404);
  });

  test("has samples that claim no designer, counts or licence", async () => {
    const samples = (await shown()).filter(({ title }) => title.startsWith("Sample "));

    expect(samples).toHaveLength(6);
    for (const sample of samples) {
      expect(sample).toMatchObject({ designer: "this demo", likes: 0, licence: null });
    }
  });

  test("keeps its own copy of a picture from elsewhere", async () => {
    const elsewhere = `${shop.env.PICTURE_PRIVATE_ORIGINS}/picture.png`;
    const model = await aGalleryModel(api, { image_url: elsewhere });

    expect(model.image_url).toContain(`${shop.url}/media/`);
    expect((await fetch(model.image_url)).headers.get("content-type")).toBe("image/webp");
  });

  test.each([
    ["link", { link: "javascript:alert(1)" }],
    ["link", { link: "ftp://files.example/model" }],
    ["platform", { link: print(5) }],
    ["designer", { designer: " " }],
    ["likes", { likes: 3e9 }],
    ["image_url", { image_url: `${shop.env.PICTURE_PRIVATE_ORIGINS}/page` }],
    ["image_url", { image_url: `${shop.env.PRINTABLES_URL}/large.png` }],
  ])("refuses a bad %s: %j", async (path, fields) => {
    const model = { title: "Bad", designer: "Jo", link: thing(5), platform: "thingiverse" };

    expect(await api.admin.post(GALLERY, { ...model, image_url, ...fields })).toMatchObject({
      status: 400,
      body: { issues: [{ path }] },
    });
  });
});

describe("importing", () => {
  test.each([
    [
      (number) => `thingiverse.com/thing:${number}/files`,
      (number) => ({
        title: `Example Dragon ${number}`,
        designer: "maker_jo",
        link: thing(number),
        platform: "thingiverse",
        downloads: 3400,
        licence: "Creative Commons - Attribution",
      }),
    ],
    [
      (number) => `https://www.printables.com/de/model/${number}-vase?from=share`,
      (number) => ({
        title: `Example Vase ${number}`,
        designer: "Jo",
        link: print(number),
        platform: "printables",
        downloads: 200,
        licence: "CC-BY-NC",
      }),
    ],
  ])("fills in a model for review, and saves nothing (%#)", async (link, expected) => {
    const number = aModelNumber();
    const before = await shown();

    expect(await ok(importFrom(link(number)))).toEqual({
      model: {
        ...expected(number),
        likes: 120,
        starred: false,
        image_url: expect.stringContaining(`${shop.url}/media/`),
      },
      warning: null,
    });
    expect(await shown()).toEqual(before);
  });

  test("twice, or saving twice at once, gives one model", async () => {
    const number = aModelNumber();
    const { model } = await ok(importFrom(thing(number)));

    const saves = await Promise.all([
      api.admin.post(GALLERY, model),
      api.admin.post(GALLERY, { ...model, link: `thingiverse.com/thing:${number}/files` }),
    ]);
    const again = await ok(importFrom(`${thing(number)}#comments`));

    expect(saves.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await shown()).filter(({ title }) => title === model.title)).toEqual([again.model]);
  });

  test.each([
    [thing(FAULTY.missing), 404, "Thingiverse has no public model"],
    [print(FAULTY.missing), 404, "Printables has no public model"],
    [thing(FAULTY.throttled), 502, "too many requests"],
    [print(FAULTY.throttled), 502, "too many requests"],
    [thing(FAULTY.challenged), 502, "a check for robots"],
    [print(FAULTY.challenged), 502, "a check for robots"],
    [thing(FAULTY.broken), 502, "error 500"],
    [thing(FAULTY.garbled), 502, "cannot read"],
    [print(FAULTY.garbled), 502, "may have changed"],
    [`${shop.env.THINGIVERSE_URL}/thing:7`, 400, "valid Thingiverse or Printables URL"],
  ])("explains a failure (%#)", async (link, status, words) => {
    const { body, ...reply } = await importFrom(link);

    expect([reply.status, body.message]).toEqual([status, expect.stringContaining(words)]);
  });

  test("leaves empty what the platform leaves out", async () => {
    expect(await ok(importFrom(thing(FAULTY.bare)))).toMatchObject({
      model: { title: "Bare Thing", designer: "", image_url: "", likes: 0, licence: null },
      warning: "The model has no picture.",
    });
  });

  test("does not follow the platform to a picture at a private address", async () => {
    expect(await ok(importFrom(thing(FAULTY.privatePicture)))).toMatchObject({
      model: { designer: "maker_jo", image_url: "" },
      warning: expect.stringContaining("private network"),
    });
  });
});

test("counts are renewed once a day, and stay when the platform has lost the model", async () => {
  const refresh = () => ok(api.admin.post("/admin/shop/jobs/refresh-gallery"));
  const lost = await aGalleryModel(api, { image_url, link: thing(FAULTY.missing), likes: 9 });
  const model = await aGalleryModel(api, { image_url });

  await refresh();
  await refresh();
  expect(await find(model)).toEqual({ ...model, likes: 120, downloads: 3400 });
  await api.sql("update gallery_model set checked_at = now() - interval '25 hours'");
  await refresh();

  expect((await find(model)).likes).toBe(121);
  expect(await find(lost)).toEqual(lost);
  await ok(api.admin.delete(`${GALLERY}/${lost.id}`));
});
