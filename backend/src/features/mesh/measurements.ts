import { type Measurement, METHOD } from "@lbl/domain/mesh/measurement";
import { isMeasuredAt, type Printing, printOptions, sizeFactor } from "@lbl/domain/mesh/options";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";
import type { UploadRow } from "../quote/uploads";
import { measureStored } from "./measure-file";

interface Kept {
  key: string;
  measurement: Measurement | null;
  /** When it was made, in milliseconds since 1970. */
  made: number;
}

/** For each upload, besides the one that it arrived with. */
const MOST_KEPT = 24;
/** A measuring that was cut short may only have met a busy machine. */
const FAILURE_KEPT_MS = 10 * 60_000;

/** The measurement that the picture is drawn with. */
export const PICTURED: Printing = printOptions.parse({ orient: "auto" });

/** Requests at the same moment share one measuring. */
const underWay = new Map<string, Promise<Measurement | null>>();

function keyOf(printing: Printing, { has_unit }: Measurement): string {
  return [METHOD, sizeFactor(printing, has_unit), printing.quality, printing.orient].join(" ");
}

/** Puts one first, in a single statement, so that processes do not undo each other's. */
const KEEP = `
  update quote_upload set picture = coalesce(:picture, picture), measurements = (
    select jsonb_agg(entry order by place) from (
      select cast(:entry as jsonb) as entry, 0 as place
      union all
      select entry, place from jsonb_array_elements(measurements) with ordinality old(entry, place)
      where entry ->> 'key' <> :key
      order by place limit :most
    ) kept
  ) where id = :id`;

async function keep(
  container: MedusaContainer,
  id: string,
  kept: Kept,
  picture?: string,
): Promise<void> {
  const entry = JSON.stringify(kept);
  await selectRows(container, KEEP, {
    id,
    key: kept.key,
    entry,
    picture: picture ?? null,
    most: MOST_KEPT,
  });
}

/** Measures once, and keeps the result with the upload. Null for a file that cannot be measured. */
export async function measurementAt(
  container: MedusaContainer,
  upload: UploadRow,
  { scale, unit, quality, orient }: Printing,
): Promise<Measurement | null> {
  const { id, measurement: first } = upload;
  const printing = { scale, unit, quality, orient };
  if (!first || isMeasuredAt(first, printing)) return first;
  const key = keyOf(printing, first);

  const findOrMeasure = async (): Promise<Measurement | null> => {
    const [row] = await selectRows<{ measurements: Kept[] | null }>(
      container,
      "select measurements from quote_upload where id = :id",
      { id },
    );
    const all = row?.measurements ?? [];
    const known = all.find((kept) => kept.key === key);
    if (known && (known.measurement || Date.now() - known.made < FAILURE_KEPT_MS)) {
      // Only one that is nearing the end moves to the front, so that asking again writes nothing.
      if (all.indexOf(known) >= MOST_KEPT / 2) await keep(container, id, known);
      return known.measurement;
    }
    const draw = key === keyOf(PICTURED, first);
    const { measurement, picture } = await measureStored(container, upload, { printing, draw });
    await keep(container, id, { key, measurement, made: Date.now() }, picture);
    return measurement;
  };

  const name = `${id} ${key}`;
  const finding = underWay.get(name) ?? findOrMeasure().finally(() => underWay.delete(name));
  underWay.set(name, finding);
  return finding;
}
