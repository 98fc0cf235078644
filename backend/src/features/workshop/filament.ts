import { checkColor } from "@lbl/domain/catalog/colors";
import type { PricedSpool } from "@lbl/domain/report/cost";
import type { PaletteColor } from "@lbl/domain/values/palette";
import { toCents, toRand } from "@lbl/domain/values/rand";
import { type Filament, spoolKey, spoolOf, stillNeeded } from "@lbl/domain/workshop/filament";
import { type Job, QUEUED_STATUSES } from "@lbl/domain/workshop/jobs";
import { filamentMaterial } from "@lbl/domain/workshop/making";
import type { CountedFilament, FilamentRequest, SpoolRequest } from "@lbl/domain/workshop/schemas";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import type { MedusaContainer } from "@medusajs/framework/types";
import { generateEntityId } from "@medusajs/framework/utils";
import { poolOf, selectRows } from "../../runtime/database";
import { recordRequest } from "../../runtime/requests";
import { readPalette } from "../catalog/palette";

const TABLE = "workshop_filament";

interface Row extends Pick<CountedFilament, "id" | "material" | "color" | "grams"> {
  cents_per_kg: number | null;
}

const QUEUED_JOBS = `
  select job.* from workshop_job job join shop_order on shop_order.id = shop_order_id
  where may_start and status = any(:statuses) and listed
    and shop_order.deleted_at is null and job.deleted_at is null
  union all select * from workshop_job where shop_order_id is null and deleted_at is null`;

const toTenths = (grams: number): number => Math.round(grams * 10) / 10;

const priceOf = ({ cents_per_kg }: Pick<Row, "cents_per_kg">): number | null =>
  cents_per_kg === null ? null : toRand(cents_per_kg);

export async function readFilamentPrices(container: MedusaContainer): Promise<PricedSpool[]> {
  const rows = await poolOf(container)<Row>(TABLE);
  return rows.map((row) => ({ ...row, price_per_kg: priceOf(row) }));
}

export async function listFilament(container: MedusaContainer): Promise<CountedFilament[]> {
  const rows = await poolOf(container)<Row>(TABLE).orderBy(["material", "color"]);
  if (rows.length === 0) return [];
  const [jobs, palette] = await Promise.all([
    selectRows<Job>(container, QUEUED_JOBS, { statuses: QUEUED_STATUSES }),
    readPalette(container),
  ]);
  const needs = Map.groupBy(jobs.map(stillNeeded), (need) => spoolKey(spoolOf(need, palette)));
  return rows.map(({ id, material, color, grams, ...row }) => ({
    ...{ id, material, color },
    grams: toTenths(Math.max(0, grams)),
    queued_grams: toTenths(
      (needs.get(spoolKey({ material, color })) ?? []).reduce((sum, need) => sum + need.grams, 0),
    ),
    price_per_kg: priceOf(row),
  }));
}

/** In the transaction of the tap or the change that used it. What is not counted stays uncounted. */
export async function spendFilament(
  transaction: Knex,
  palette: PaletteColor[],
  uses: Filament[],
): Promise<void> {
  for (const used of uses.filter(({ grams }) => grams !== 0)) {
    await transaction(TABLE)
      .where(spoolOf(used, palette))
      .update({ grams: transaction.raw("grams - cast(? as real)", used.grams) });
  }
}

async function newRow(
  container: MedusaContainer,
  given: SpoolRequest,
): Promise<Omit<Row, "cents_per_kg">> {
  return {
    id: generateEntityId(undefined, "fil"),
    material: filamentMaterial(given.material),
    color: checkColor(await readPalette(container), given.color, "color"),
    grams: given.grams,
  };
}

const ONE_SPOOL = "(material, color) where deleted_at is null";

export async function setFilament(
  container: MedusaContainer,
  request: FilamentRequest,
): Promise<void> {
  const { price_per_kg: price } = request;
  const database = poolOf(container);
  await database(TABLE)
    .insert({
      ...(await newRow(container, request)),
      cents_per_kg: typeof price === "number" ? toCents(price) : null,
    })
    .onConflict(database.raw(ONE_SPOOL))
    .merge(price === undefined ? ["grams"] : ["grams", "cents_per_kg"]);
}

export async function addSpool(
  container: MedusaContainer,
  { request_id, ...body }: SpoolRequest,
): Promise<void> {
  const row = await newRow(container, body);
  const outcome = {
    id: row.id,
    summary: `${row.grams} g of ${row.color} ${row.material} was added.`,
  };
  await poolOf(container).transaction(async (transaction) => {
    if (await recordRequest(transaction, { scope: "spool", request_id, body }, outcome)) return;
    await transaction(TABLE)
      .insert(row)
      .onConflict(transaction.raw(ONE_SPOOL))
      .merge({ grams: transaction.raw(`greatest(${TABLE}.grams, 0) + excluded.grams`) });
  });
}

export async function stopCounting(container: MedusaContainer, id: string): Promise<void> {
  await poolOf(container)(TABLE).where({ id }).delete();
}
