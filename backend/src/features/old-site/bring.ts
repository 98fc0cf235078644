import { givenBy, merge } from "@lbl/domain/old-site/merge";
import type { Outcome } from "@lbl/domain/old-site/schemas";
import type { Cells } from "@lbl/domain/values/cells";
import { stableJson } from "@lbl/domain/values/stable-json";
import { type Move, PLANNED } from "./move";

/** One of the old site's rows, and how it is made, read and changed here. */
export interface Thing<Fields> {
  key: string;
  /** A key under which it may have come earlier. */
  alias?: string;
  fields: Partial<Fields>;
  /** Where each field comes from. An export without that column leaves the field alone. */
  columns?: Partial<Record<keyof Fields, string>>;
  /** What the owner, or a try that was cut short, has made already. It refuses what cannot come. */
  find?: () => Promise<string | undefined>;
  add: () => Promise<string>;
  /** Nothing once it has been deleted here. */
  read: (target: string) => Promise<Record<keyof Fields, unknown> | undefined>;
  change: (target: string, fresh: Partial<Fields>) => Promise<unknown>;
}

const WORDS: Record<string, string> = {
  image_url: "picture",
  images: "pictures",
  colors: "colours",
  default_color: "default colour",
  starred: "star",
  is_private: "privacy",
};

const inWords = (fields: string[]): string =>
  fields.map((name) => WORDS[name] ?? name.replace("_", " ")).join(", ");

/** Adds what is new, and updates what has changed on the old site alone. */
export async function bring<Fields extends object>(
  move: Move,
  row: Cells,
  thing: Thing<Fields>,
): Promise<Outcome> {
  const { key, alias = key, fields } = thing;
  const outcome = move.targetOf(key) ? "unchanged" : "added";
  const record = move.recordOf(move.targetOf(key) ? key : alias);
  const target = record?.target ?? (await thing.find?.());
  if (!target || target === PLANNED) {
    await move.keep(key, {
      target: move.isDryRun ? PLANNED : await thing.add(),
      given: givenBy(fields),
    });
    return "added";
  }
  const here = await thing.read(target);
  const exported = { ...fields };
  for (const name in thing.columns) if (!row.has(thing.columns[name] ?? "")) delete exported[name];
  // What was adjusted has been said when it came.
  if (outcome === "unchanged" && stableJson(record?.given) === stableJson(givenBy(fields)))
    row.notes.length = 0;
  if (!here) {
    row.notes.push("It was deleted here, and stays deleted.");
    await move.keep(key, { target, given: record?.given ?? null });
    return "unchanged";
  }
  const { fresh, kept, given } = merge<Fields>(record?.given ?? {}, exported, here);
  const isFresh = Object.keys(fresh).length > 0;
  if (kept.length > 0) row.notes.push(`This shop keeps its own ${inWords(kept)}.`);
  if (isFresh && move.isDryRun)
    row.notes.push(`The export would change its ${inWords(Object.keys(fresh))}.`);
  if (isFresh && !move.isDryRun) await thing.change(target, fresh);
  await move.keep(key, { target, given });
  return isFresh && outcome === "unchanged" ? "updated" : outcome;
}
