import crc32 from "crc-32";
import { stableJson } from "../values/stable-json.ts";

/** For each field, a checksum of what the old site last gave. It holds nobody's details. */
export type Given = Record<string, number>;

const checksum = (value: unknown): number => crc32.str(stableJson([value]));

export function givenBy(fields: object): Given {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, checksum(value)]));
}

export interface Merged<Fields> {
  /** Changed on the old site alone. */
  fresh: Partial<Fields>;
  /** The names of those that were changed in both places. */
  kept: string[];
  given: Given;
}

/**
 * A newer export updates only what has not been changed here. Of a thing that the owner had made
 * already, it fills in what is empty. A field that `exported` leaves out is left alone.
 */
export function merge<Fields extends object>(
  before: Given,
  exported: Partial<Fields>,
  here: Record<keyof Fields, unknown>,
): Merged<Fields> {
  const merged: Merged<Fields> = { fresh: {}, kept: [], given: { ...before } };
  // Object.keys forgets whose keys they are.
  for (const name of Object.keys(exported) as (keyof Fields & string)[]) {
    const [theirs, ours] = [checksum(exported[name]), checksum(here[name])];
    if (theirs === before[name]) continue;
    const isUntouched = name in before ? ours === before[name] : here[name] === null;
    if (ours !== theirs && isUntouched) merged.fresh[name] = exported[name];
    else if (ours !== theirs && (name in before || exported[name] !== null)) merged.kept.push(name);
    if (!merged.kept.includes(name) || !(name in before)) merged.given[name] = theirs;
  }
  return merged;
}
