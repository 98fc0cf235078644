/** What a slicer adds to a 3MF about the print as a whole. */
import type { ZipEntry } from "../../values/zip.ts";
import type { SlicedAs } from "../measurement.ts";
import { XmlTags } from "./xml-tags.ts";

/** A package's files, by their names in lower case. */
export type Package = Map<string, ZipEntry>;

export function tagsOf(files: Package, name: string): XmlTags {
  return new XmlTags(files.get(name)?.read() ?? new Uint8Array());
}

export function holdsGcode(files: Package): boolean {
  return [...files.keys()].some((name) => /\.b?gcode$/.test(name));
}

/** Bambu Studio's and OrcaSlicer's own figures, over all the plates. The sender could have changed them. */
export function readSlicedAs(files: Package): SlicedAs | null {
  const tag = tagsOf(files, "metadata/slice_info.config");
  let [grams, seconds] = [0, 0];
  while (tag.next()) {
    if (tag.string("key") === "weight") grams += tag.number("value");
    if (tag.string("key") === "prediction") seconds += tag.number("value");
  }
  // No real plate takes a tonne, or four months.
  if (!(grams > 0 && grams < 1e6 && seconds > 0 && seconds < 1e7)) return null;
  return { grams: Math.round(grams * 100) / 100, minutes: Math.round(seconds / 6) / 10 };
}

/** The numbers that the slicers give a change of colour and a change of tool. */
const FILAMENT_CHANGES = [0, 2];

/** Whether the filament changes at some height. */
export function changesFilament(files: Package): boolean {
  for (const name of files.keys()) {
    if (!/^metadata\/.*(custom_gcode_per_|layer_config_ranges).*\.xml$/.test(name)) continue;
    const tag = tagsOf(files, name);
    while (tag.next()) {
      const isCode = tag.is("code") || tag.is("layer");
      if (isCode && FILAMENT_CHANGES.includes(tag.number("type"))) return true;
      if (tag.string("opt_key") === "extruder" && Number(tag.text()) > 1) return true;
    }
  }
  return false;
}
