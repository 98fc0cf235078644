import { once } from "node:events";
import { readdirSync, rmSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { readModel } from "@lbl/domain/mesh/read/model";
import sharp from "sharp";
import { describe, expect, onTestFinished, test } from "vitest";
import { connect, ok, runJob } from "../builders/index.ts";
import { anUpload, aQuote, upload } from "../builders/quotes.ts";
import {
  asciiStl,
  binaryStl,
  meshObject,
  modelXml,
  obj,
  SLICED_3MF,
  threeMf,
  zip,
} from "../models/files.ts";
import { cube, TABLE } from "../models/shapes.ts";
import { stepBox } from "../models/step.ts";
import { sharedShop } from "../shop/index.ts";

const MB = 1024 * 1024;
const shop = await sharedShop();
const api = await connect(shop);
const CUBE = binaryStl(cube(40));

const estimate = ({ id }, query = "") => api.store.get(`/store/uploads/${id}/estimate?${query}`);
const estimateOf = async (file, query = "") => (await ok(estimate(file, query))).estimate;
const filesIn = (folder: string) => readdirSync(join(shop.dataDir, folder));
const keyOf = async ({ id }) =>
  (await api.sql("select file_key from quote_upload where id = $1", [id]))[0].file_key;
const pdf = (bytes: number) => Buffer.concat([Buffer.from("%PDF-1.7\n")], bytes);

describe("uploading", () => {
  test.each([
    ["part.STL", "stl", CUBE],
    ["part.stl", "stl", asciiStl(cube(40))],
    ["part.obj", "obj", obj(cube(40))],
    ["part.3mf", "3mf", threeMf(modelXml(meshObject(1, cube(40))))],
    ["part.step", "step", stepBox([4, 4, 4], "cm")],
    ["parts.zip", "zip", zip({ "a/part.stl": CUBE, "__MACOSX/._part.stl": "x" })],
  ])("%s is measured", async (name, kind, content) => {
    expect(await anUpload(api, name, content)).toMatchObject({
      name,
      kind,
      has_unit: kind === "3mf" || kind === "step",
      estimate: { size_mm: [40, 40, 40], volume_mm3: 64_000, fits: true, warnings: [], parts: 1 },
    });
  });

  test("a file with no mesh is kept, named by its content, and has no estimate", async () => {
    const file = await anUpload(api, "../Môre 図面.html", pdf(100));
    expect(file).toMatchObject({
      name: "Môre 図面.html.pdf",
      bytes: 100,
      estimate: null,
      picture_url: null,
    });
    for (const view of ["picture", "mesh"])
      expect((await fetch(`${file.url}/${view}`)).status).toBe(404);
    expect(await estimateOf(file, "scale=2")).toBeNull();
  });

  test.each([
    ["empty.stl", "", /empty/],
    ["cut.stl", CUBE.subarray(0, 400), /cut|truncated|incomplete/i],
    ["cut.step", stepBox([9, 9, 9]).slice(0, 2000), /STEP file is cut short/],
    ["gap.step", stepBox([9, 9, 9]).replace(/#\d+=CLOSED_SHELL.*/, ""), /does not hold/],
    ["nan.stl", asciiStl(cube(40)).replace(/vertex \S+/, "vertex nan"), /NaN/],
    ["page.stl", "<html><script>alert(1)</script>", /not an STL/],
  ])("%s is refused with the cause, and nothing is kept", async (name, content, cause) => {
    await anUpload(api);
    const before = filesIn("uploads/private");
    const { status, body } = await upload(api, name, content);
    expect([status, body.code, body.message]).toEqual([
      400,
      "invalid_input",
      expect.stringMatching(cause),
    ]);
    expect([filesIn("uploads/private"), filesIn("scratch")]).toEqual([before, []]);
  });

  test("a request without the file says where it goes", async () => {
    for (const reply of [upload(api, "a.stl", CUBE, "model"), api.store.post("/store/uploads")]) {
      expect((await reply).body.message).toBe('Send one whole file, in the field "file".');
    }
  });

  test("100 MB is taken, and one byte more is not", async () => {
    expect((await anUpload(api, "big.pdf", pdf(100 * MB))).bytes).toBe(100 * MB);
    const { status, body } = await upload(api, "big.pdf", pdf(100 * MB + 1));
    expect([status, body.message]).toEqual([413, "The file is larger than 100 MB."]);
  });

  test("a far larger file is refused before it has been sent", async () => {
    const sending = request(`${shop.url}/store/uploads`, {
      method: "POST",
      headers: {
        ...api.store.headers,
        "content-type": "multipart/form-data; boundary=x",
        "content-length": 300 * MB,
      },
    });
    onTestFinished(() => void sending.on("error", () => undefined).destroy());
    sending.write("--x\r\n");
    expect((await once(sending, "response"))[0].statusCode).toBe(413);
  });
});

describe("an estimate", () => {
  test("follows material, infill, scale, unit and quantity", async () => {
    const file = await anUpload(api);
    const usual = await estimateOf(file);
    expect(usual).toEqual(file.estimate);
    expect((await estimateOf(file, "material=tpu")).minutes).toBeCloseTo(usual.minutes * 3, 0);
    expect((await estimateOf(file, "infill=100")).grams).toBeCloseTo(64 * 1.24, -1);
    expect((await estimateOf(file, "scale=0,5")).size_mm).toEqual([20, 20, 20]);
    expect(await estimateOf(file, "unit=cm")).toMatchObject({
      size_mm: [400, 400, 400],
      fits: false,
      warnings: [{ code: "too_large" }, { code: "rough" }],
    });
    const each = usual.grams + (usual.minutes / 60) * 20;
    expect((await estimateOf(file, "quantity=10")).price).toBeCloseTo(25 + 10 * each, 1);
  });

  test("names a bad choice, and a file that is not known", async () => {
    const file = await anUpload(api);
    for (const query of [
      "material=gold",
      "infill=101",
      "scale=0",
      "unit=feet",
      "quality=best",
      "orient=up",
      "quantity=1.5",
    ]) {
      const { status, body } = await estimate(file, query);
      expect([status, body.issues[0].path]).toEqual([400, query.split("=")[0]]);
    }
    expect((await estimate({ id: "upl_0" })).status).toBe(404);
  });

  test("follows the owner's settings at once, which shoppers do not see", async () => {
    const file = await anUpload(api);
    const { estimator } = await ok(api.admin.get("/admin/shop/estimator"));
    onTestFinished(() => ok(api.admin.post("/admin/shop/estimator", estimator)));
    await ok(api.admin.post("/admin/shop/estimator", estimator));
    const change = {
      minimum_price: "R 1 299,00",
      bed_mm: [30, 30, 30],
      materials: [{ name: "Nylon", density: "1,14", price_per_gram: 3, colors: ["black"] }],
    };
    await ok(api.admin.post("/admin/shop/estimator", change));
    expect(await estimateOf(file)).toMatchObject({ price: 1299, fits: false });
    expect(await ok(api.store.get("/store/estimator"))).toEqual({
      estimator: {
        materials: ["Nylon"],
        bed_mm: [30, 30, 30],
        minimum_price: 1299,
        colors: { Nylon: ["Black"] },
        instant_orders: true,
        variant_id: expect.any(String),
      },
    });
    expect((await api.admin.post("/admin/shop/estimator", { materials: [] })).status).toBe(400);
  });
});

describe("a measurement", () => {
  const loseFile = async (file) => rmSync(join(shop.dataDir, "uploads/private", await keyOf(file)));

  test("is kept with the upload, and the ones in use outlast the rest", async () => {
    const file = await anUpload(api, "table.stl", binaryStl(TABLE));
    const wanted = "orient=auto&quality=fine";
    const turned = await estimateOf(file, wanted);
    expect(turned).toMatchObject({ support_grams: 0, instant: true, rotation: expect.any(Array) });
    for (let percent = 10; percent < 40; percent++) {
      await estimateOf(file, `scale=${percent / 100}`);
      if (percent % 10 === 0) await estimateOf(file, wanted);
    }
    const count = "select jsonb_array_length(measurements) as kept from quote_upload where id = $1";
    expect(await api.sql(count, [file.id])).toEqual([{ kept: 24 }]);
    await loseFile(file);
    expect(await estimateOf(file, wanted)).toEqual(turned);
  });

  test("from an earlier release is made again", async () => {
    const file = await anUpload(api);
    const stale = `update quote_upload set measurement = (measurement - 'method') || '{"volume_mm3": 1}' where id = $1`;
    await api.sql(stale, [file.id]);
    expect(await estimateOf(file)).toEqual(file.estimate);
  });

  test("of a STEP file is made again from its mesh, which the viewers get too", async () => {
    const file = await anUpload(api, "part.step", stepBox([20, 30, 10]));
    await loseFile(file);
    expect((await estimateOf(file, "scale=2")).size_mm).toEqual([40, 60, 20]);
    const { triangles } = readModel(await (await fetch(`${file.url}/mesh`)).bytes());
    expect([triangles.length / 9, Math.max(...triangles)]).toEqual([12, 30]);
  });

  test("of a STEP file that lacks an entity is in doubt", async () => {
    const damaged = stepBox([20, 30, 10]).replace(/#\d+=PLANE.*/, "");
    const { estimate } = await anUpload(api, "part.step", damaged);
    expect(estimate.instant).toBe(false);
    expect(estimate.warnings).toContainEqual(
      expect.objectContaining({ code: "incomplete_step", doubtful: true }),
    );
  });
});

test("a model's picture is a small square in the colour asked for", async () => {
  const { picture_url } = await anUpload(api);
  const middleOf = async (query: string) => {
    const reply = await fetch(picture_url + query);
    expect(reply.headers.get("cache-control")).toMatch(/^private, max-age=\d{7}/);
    const picture = sharp(await reply.bytes());
    expect(await picture.metadata()).toMatchObject({ format: "webp", width: 256, height: 256 });
    return picture.extract({ left: 100, top: 150, width: 1, height: 1 }).raw().toBuffer();
  };
  const [blue, neutral] = await Promise.all([middleOf("?color=blue"), middleOf("")]);
  expect(blue[2] - blue[0]).toBeGreaterThan(60);
  expect(Math.abs(neutral[2] - neutral[0])).toBeLessThan(15);
});

test("a request keeps its quality and a sliced file's figures, and an older one still opens", async () => {
  const [model, sliced] = [await anUpload(api), await anUpload(api, "hook.gcode.3mf", SLICED_3MF)];
  expect(sliced.picture_url).toBeNull();
  const uploads = [{ id: model.id, quality: "strong", orient: "auto" }, { id: sliced.id }];
  const { id } = await aQuote(api, { uploads });
  const files = async () => (await ok(api.admin.get(`/admin/shop/quotes/${id}`))).quote.files;
  expect(await files()).toMatchObject([
    { quality: "strong", orient: "auto", infill: 40 },
    { infill: 15, estimate: { sliced_as: { grams: 21.5, minutes: 60 } } },
  ]);
  await api.sql(
    `update quote_file set choices = choices - 'quality' - 'orient', estimate = estimate - 'instant' - 'rotation' where quote_id = $1`,
    [id],
  );
  expect((await files())[0]).toMatchObject({
    quality: "standard",
    orient: "as-is",
    estimate: { instant: false, rotation: null },
  });
});

describe("a stored file", () => {
  test("downloads as an attachment from its secret link, and for the owner", async () => {
    const file = await anUpload(api, "Môre.stl");
    const owners = `${shop.url}/admin/shop/uploads/${file.id}/file`;
    for (const reply of [await fetch(file.url), await fetch(owners, api.admin)]) {
      expect(reply.headers.get("content-disposition")).toMatch(/^attachment; filename/);
      expect(reply.headers.get("cache-control")).toBe("private, no-store");
      expect(Buffer.from(await reply.arrayBuffer())).toEqual(CUBE);
    }
    expect((await fetch(owners)).status).toBe(401);
    expect((await fetch(`${shop.url}/files/upl_${"0".repeat(32)}`)).status).toBe(404);
  });

  test("is under no public path, even as a picture", async () => {
    const key = await keyOf(await anUpload(api, "photo.jpg", Uint8Array.of(255, 216, 255, 224)));
    expect(filesIn("uploads/private")).toContain(key);
    for (const path of [`/media/${key}`, `/static/${key}`, `/pictures/${key}/96.webp`]) {
      expect((await fetch(shop.url + path)).status).toBe(404);
    }
  });

  test("is cleared after two days, unless a request has claimed it", async () => {
    const [left, claimed, fresh] = [await anUpload(api), await anUpload(api), await anUpload(api)];
    const key = await keyOf(left);
    await aQuote(api, { uploads: [{ id: claimed.id }] });
    const age = "update quote_upload set created_at = now() - interval '50 h' where id in ($1, $2)";
    await api.sql(age, [left.id, claimed.id]);
    await runJob(api, "clear-uploads");
    const status = async ({ url }) => (await fetch(url, { method: "HEAD" })).status;
    expect(await Promise.all([left, claimed, fresh].map(status))).toEqual([404, 200, 200]);
    expect(filesIn("uploads/private")).not.toContain(key);
  });
});
