/**
 * Renders the sample catalogue's pictures: `npm run pictures -w demo [-- <handle> ...]`.
 * With `--sheet <file.png>` it draws one small contact sheet and leaves the pictures alone.
 */
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sharp, { type OverlayOptions } from "sharp";
import { PICTURES_FOLDER, SAMPLE_PRODUCTS } from "../src/catalog.ts";
import { productShots } from "./scenes.ts";
import { photograph } from "./studio.ts";

const PIXELS = 1200;
const SHEET = { tile: 240, columns: 8 };

const { values, positionals: handles } = parseArgs({
  options: { sheet: { type: "string" } },
  allowPositionals: true,
});
const tiles: OverlayOptions[] = [];

for (const product of SAMPLE_PRODUCTS) {
  if (handles.length > 0 && !handles.includes(product.handle)) continue;
  for (const [index, shot] of productShots(product).entries()) {
    const picture = await photograph(shot, values.sheet ? SHEET.tile : PIXELS);
    if (values.sheet) {
      tiles.push({
        input: await picture.png().toBuffer(),
        left: (tiles.length % SHEET.columns) * SHEET.tile,
        top: Math.floor(tiles.length / SHEET.columns) * SHEET.tile,
      });
    } else {
      const name = product.pictures[index].file;
      const { size } = await picture
        .webp({ quality: 80, smartSubsample: true })
        .toFile(fileURLToPath(new URL(name, PICTURES_FOLDER)));
      console.log(`${name}: ${Math.round(size / 1000)} kB`);
    }
  }
}

if (values.sheet) {
  const width = SHEET.columns * SHEET.tile;
  const height = Math.ceil(tiles.length / SHEET.columns) * SHEET.tile;
  await sharp({ create: { width, height, channels: 3, background: "white" } })
    .composite(tiles)
    .toFile(values.sheet);
}
