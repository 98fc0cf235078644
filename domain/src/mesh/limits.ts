import { ShopError } from "../values/shop-error.ts";

const MB = 1024 * 1024;

/** The most that one uploaded file may hold. */
export const MODEL_LIMITS = {
  fileBytes: 100 * MB,
  triangles: 5_000_000,
  /** Of the files that are read from a ZIP or 3MF, archives inside it included. */
  unpackedBytes: 500 * MB,
  archiveEntries: 2000,
  /** Of 3MF components. */
  nesting: 16,
  /** Objects and copies of objects in a 3MF. */
  objects: 100_000,
  /** From the origin, in the file's unit. */
  coordinate: 1e9,
} as const;

const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, " ");

const EXCESSES: Record<keyof typeof MODEL_LIMITS, (limit: number) => string> = {
  fileBytes: (limit) => `The file is larger than ${limit / MB} MB.`,
  triangles: (limit) =>
    `The model has more than ${limit / 1e6} million triangles. Export it with less detail.`,
  unpackedBytes: (limit) => `The file unpacks to more than ${limit / MB} MB.`,
  archiveEntries: (limit) => `The archive holds more than ${grouped(limit)} files.`,
  nesting: (limit) => `The 3MF's components are nested more than ${limit} deep.`,
  objects: (limit) => `The 3MF holds more than ${grouped(limit)} objects.`,
  coordinate: (limit) => `The model has a point more than ${grouped(limit)} units away.`,
};

export function checkLimit(name: keyof typeof MODEL_LIMITS, amount: number): void {
  const limit = MODEL_LIMITS[name];
  if (amount > limit) throw new ShopError("too_large", EXCESSES[name](limit));
}
