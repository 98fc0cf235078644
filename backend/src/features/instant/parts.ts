import {
  colorsOfMaterial,
  type Copies,
  doubtAbout,
  limitOn,
  priceParts,
} from "@lbl/domain/instant/pricing";
import type { PartsRequest, PricedParts } from "@lbl/domain/instant/schemas";
import { type Making, USUAL_MAKING } from "@lbl/domain/line/making";
import type { Choice, Item } from "@lbl/domain/line/schemas";
import { type Estimate, findMaterial } from "@lbl/domain/mesh/estimate";
import { printOptions } from "@lbl/domain/mesh/options";
import { infillOf } from "@lbl/domain/mesh/quality";
import { effortOf } from "@lbl/domain/quote/wording";
import { LIMITS } from "@lbl/domain/values/limits";
import { type Color, currentName } from "@lbl/domain/values/palette";
import { invalidField, refusalAt } from "@lbl/domain/values/shop-error";
import { filamentMaterial } from "@lbl/domain/workshop/making";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readColorsOut, readPalette } from "../catalog/palette";
import { estimateAtRates } from "../mesh/estimate";
import { readEstimatorSettings } from "../mesh/estimator";
import { listUploads, type UploadRow } from "../quote/uploads";
import { dispatchOfNew } from "../workshop/dispatch";

export interface ChosenPart {
  upload: UploadRow;
  /** Null for a file that cannot be measured. */
  estimate: Estimate | null;
  quantity: number;
  settings: Required<Pick<Choice, "material" | "quality" | "infill" | "scale" | "unit">>;
}

export type MeasuredPart = ChosenPart & Copies;

interface Finding {
  /** Missing once it has expired. */
  part?: ChosenPart;
  measured?: MeasuredPart;
  doubt: string | null;
}

/** As it is best turned. `path` names the item in errors. */
export async function measurePart(
  container: MedusaContainer,
  item: Item,
  path: string,
): Promise<Finding> {
  const [upload] = await listUploads(container, [item.upload_id ?? ""]);
  if (!upload) return { doubt: "We no longer have this file. Please upload it again." };
  const material = findMaterial(
    item.material,
    await readEstimatorSettings(container),
    `${path}.material`,
  ).name;
  const options = printOptions.parse({ ...item, material, orient: "auto" });
  const estimate = await estimateAtRates(container, upload, options);
  const { quality, scale, quantity } = options;
  const unit = upload.measurement?.has_unit ? "mm" : options.unit;
  const settings = { material, quality, infill: infillOf(options), scale, unit };
  const part = { upload, estimate, quantity, settings };
  return {
    part,
    doubt: doubtAbout(estimate),
    measured: estimate ? { ...part, estimate } : undefined,
  };
}

/** The palette's name for it. */
export async function checkPartColor(
  container: MedusaContainer,
  { settings, upload }: MeasuredPart,
  typed: string | undefined,
  path: string,
): Promise<Color> {
  const palette = await readPalette(container);
  const material = findMaterial(settings.material, await readEstimatorSettings(container));
  const offered = colorsOfMaterial(material, palette);
  const color = currentName(palette, typed ?? "");
  if (!offered.includes(color))
    throw invalidField(
      `${path}.color`,
      `For ${upload.name} in ${material.name}, choose one of ${offered.join(", ")}.`,
    );
  if ((await readColorsOut(container)).includes(color))
    throw refusalAt(
      "unavailable",
      path,
      `${color} filament is out for now. Choose another colour for ${upload.name}.`,
    );
  return color;
}

export function makingOfPart(
  { upload, estimate, settings: chosen }: ChosenPart,
  color: Color | null,
): Making {
  const { material: name, ...settings } = chosen;
  const measured = estimate && effortOf(estimate);
  const effort = {
    material: filamentMaterial(name),
    grams: measured && Number(measured.grams.toFixed(2)),
    minutes: measured && Number(measured.minutes.toFixed(1)),
  };
  const turned = { ...settings, orient: "auto", rotation: estimate?.rotation ?? null } as const;
  return {
    ...{ ...USUAL_MAKING, ...effort },
    parts: [
      { ...effort, name: upload.name, units: 1, color, settings: turned, upload_id: upload.id },
    ],
  };
}

const LARGER = [2, 5, 10];

/** Unlike a checkout, it refuses nothing that a quote could answer, and says why it needs one. */
export async function priceUploads(
  container: MedusaContainer,
  { items }: PartsRequest,
): Promise<PricedParts> {
  const findings: Finding[] = [];
  for (const [index, item] of items.entries())
    findings.push(await measurePart(container, item, `items.${index}`));
  const parts = findings.flatMap(({ measured }) => measured ?? []);
  const settings = await readEstimatorSettings(container);
  const { unit_prices, setup_fee, total } = priceParts(parts, settings);
  const limit = limitOn(parts, settings);
  const minutes = parts.reduce(
    (sum, part) => sum + effortOf(part.estimate).minutes * part.quantity,
    0,
  );
  const times = (factor: number): Copies[] =>
    parts.map((part) => ({ ...part, quantity: part.quantity * factor }));
  return {
    ...{ setup_fee, total, limit },
    parts: findings.map(({ part, measured, doubt }) => ({
      is_gone: !part,
      estimate: measured?.estimate ?? null,
      unit_price: measured ? (unit_prices[parts.indexOf(measured)] ?? null) : null,
      doubt,
    })),
    is_minimum: total === settings.minimum_price,
    larger: LARGER.filter(
      (factor) =>
        parts.length > 0 && times(factor).every(({ quantity }) => quantity <= LIMITS.lineQuantity),
    ).map((factor) => ({ times: factor, total: priceParts(times(factor), settings).total })),
    instant: limit === null && findings.every(({ doubt }) => doubt === null),
    expected_dispatch: await dispatchOfNew(container, {
      lead_days: USUAL_MAKING.lead_days,
      minutes,
    }),
  };
}
