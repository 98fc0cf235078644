import type { ColorChange, NewColor } from "@lbl/domain/catalog/color-schemas";
import { withColor } from "@lbl/domain/catalog/colors";
import { LIMITS } from "@lbl/domain/values/limits";
import { type Color, findColor, isSameColor, type PaletteColor } from "@lbl/domain/values/palette";
import type { SentRequest } from "@lbl/domain/values/sent-request";
import { invalidField, ShopError } from "@lbl/domain/values/shop-error";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import type { MedusaContainer } from "@medusajs/framework/types";
import { generateEntityId } from "@medusajs/framework/utils";
import type { ListingRecord } from "../../medusa/product-records";
import { announce } from "../../runtime/announcements";
import { poolOf, selectRows } from "../../runtime/database";
import { findRepeat, recordRequest } from "../../runtime/requests";
import { withShopLock } from "../../runtime/shop-lock";
import { readSettings, SETTINGS_GROUP, storeSetting } from "../platform/settings";
import { PALETTE_GROUP, readPalette } from "./palette";

/** Plain SQL on the shop's own tables, because a new name must reach five modules or none. */

type ListingRow = Pick<ListingRecord, "id" | "colors" | "default_color"> & {
  [List in "sizes" | "picture_colors"]: ListingRecord[List] | null;
};

/** Orders are left alone: they keep the name that they were sold with. */
async function rename(transaction: Knex, from: Color, to: Color): Promise<void> {
  const named = <Name extends Color | null>(color: Name): Name | Color =>
    color === from ? to : color;
  const renamed = <Entry extends { color: Color | null }>(entries: Entry[]): Entry[] =>
    entries.map((entry) => ({ ...entry, color: named(entry.color) }));
  const listings = await transaction<ListingRow>("listing").whereRaw(
    "? = any(colors) or sizes @> ? or picture_colors @> ?",
    [from, JSON.stringify([{ shelf: [{ color: from }] }]), JSON.stringify([{ color: from }])],
  );
  for (const { id, colors, default_color, sizes, picture_colors } of listings) {
    await transaction("listing")
      .where({ id })
      .update({
        colors: colors.map(named),
        default_color: named(default_color),
        sizes: JSON.stringify(
          (sizes ?? []).map((size) => ({ ...size, shelf: renamed(size.shelf) })),
        ),
        picture_colors: JSON.stringify(renamed(picture_colors ?? [])),
      });
  }
  await transaction("custom_print").where({ color: from }).update({ color: to });
  await transaction("workshop_filament").where({ color: from }).update({ color: to });
  await transaction("workshop_job")
    .where({ color: from, shop_order_id: null })
    .update({ color: to });
}

const UNPRINTED = `
  select distinct color, reference from shop_order join workshop_job job on job.shop_order_id = shop_order.id
  where status in ('pending', 'confirmed', 'started_printing') and shop_order.deleted_at is null
    and job.deleted_at is null and color is not null`;

/** The queue would put such an order under the wrong spool. */
async function refuseNameInUse(
  container: MedusaContainer,
  { id, name }: PaletteColor,
): Promise<void> {
  const holder = findColor(await readPalette(container), name);
  if (!holder || holder.id === id) return;
  const jobs = await selectRows<{ color: Color; reference: string }>(container, UNPRINTED);
  const waiting = jobs.find(({ color }) => isSameColor(color, name));
  if (!waiting) return;
  const sold = `Order ${waiting.reference} was sold in ${waiting.color}, which is now ${holder.name}.`;
  throw invalidField("name", `${sold} Use that name again once the order is printed.`);
}

async function save(
  container: MedusaContainer,
  color: PaletteColor,
  request?: SentRequest,
): Promise<void> {
  const [palette, { colors_out }] = await Promise.all([
    readPalette(container),
    readSettings(container),
  ]);
  const colors = withColor(palette, color);
  await refuseNameInUse(container, color);
  const from = palette.find(({ id }) => id === color.id)?.name ?? color.name;
  await poolOf(container).transaction(async (transaction) => {
    const outcome = { id: color.id, summary: `${color.name} was added.` };
    if (request) await recordRequest(transaction, request, outcome);
    await storeSetting(transaction, PALETTE_GROUP, { colors });
    if (from === color.name) return;
    await rename(transaction, from, color.name);
    await storeSetting(transaction, SETTINGS_GROUP, {
      colors_out: colors_out.map((out) => (out === from ? color.name : out)),
    });
  });
  await announce(container, "settings");
  if (from !== color.name) await announce(container, "catalog");
}

async function findById(container: MedusaContainer, id?: string): Promise<PaletteColor> {
  const color = (await readPalette(container)).find((known) => known.id === id);
  if (!color) throw new ShopError("not_found", "This colour does not exist.");
  return color;
}

/** Another process's change may not have been announced yet, and this one writes the whole list. */
function withFreshPalette(
  container: MedusaContainer,
  change: () => Promise<string>,
): Promise<PaletteColor> {
  return withShopLock(async () => {
    await announce(container, "settings");
    return findById(container, await change());
  });
}

export function addColor(
  container: MedusaContainer,
  { request_id, ...body }: NewColor,
): Promise<PaletteColor> {
  const request = { scope: "color", request_id, body };
  return withFreshPalette(container, async () => {
    const repeated = await findRepeat(container, request);
    if (repeated) return repeated;
    if ((await readPalette(container)).length >= LIMITS.colors)
      throw invalidField("name", `The shop can have up to ${LIMITS.colors} colours.`);
    const id = generateEntityId(undefined, "color");
    await save(container, { id, ...body, retired: false, former_names: [] }, request);
    return id;
  });
}

export function changeColor(
  container: MedusaContainer,
  id: string | undefined,
  change: ColorChange,
): Promise<PaletteColor> {
  return withFreshPalette(container, async () => {
    const color = await findById(container, id);
    await save(container, { ...color, ...change });
    return color.id;
  });
}
