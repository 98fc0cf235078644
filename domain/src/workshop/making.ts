import { parseWeight } from "../delivery/boxes.ts";
import { type Making, USUAL_MAKING } from "../line/making.ts";

/** A finish such as silk is a spool of its own; words such as "plastic" tell none apart. */
const FINISH = /\b(?:silk|matte?|wood|marble|glow|carbon)\b/i;
const POLYMER = /\b(?:PLA\+?|PET-?G|ABS|ASA|TPU|PC|nylon|resin)(?!\w)/i;

/** `Eco-friendly pla plastic` and `PLA` are one filament. */
export function filamentMaterial(typed: string | null): string {
  if (!typed) return USUAL_MAKING.material;
  const polymer = POLYMER.exec(typed)?.[0].replace("-", "");
  if (!polymer) return typed.toUpperCase();
  const finish = FINISH.exec(typed)?.[0].replace(/^matt$/i, "matte");
  return (finish ? `${finish} ${polymer}` : polymer).toUpperCase();
}

/** As the owner typed them on a product or a custom print. */
export interface MakingDetails {
  lead_days: number | null;
  materials: string | null;
  weight: string | null;
  print_minutes: number | null;
}

export function makingOf(details: MakingDetails, madeToOrder: boolean): Making {
  const kg = parseWeight(details.weight);
  return {
    lead_days: (madeToOrder ? details.lead_days : null) ?? USUAL_MAKING.lead_days,
    material: filamentMaterial(details.materials),
    grams: kg && Math.round(kg * 1e4) / 10,
    minutes: details.print_minutes,
  };
}
