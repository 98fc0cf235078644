import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The shop's code. Its data and `.env` belong to the working directory, which may be elsewhere. */
export const ROOT = join(fileURLToPath(import.meta.url), "../../..");

/** Fingerprints, locks and caches. Safe to delete. */
export const BUILD_DIR = join(ROOT, ".build");

/** Node checks each file in it against its source, so it is never stale. */
export const COMPILE_CACHE_DIR = join(BUILD_DIR, "compile-cache");

/** Programs that were missing and had to be fetched. */
export const TOOLS_DIR = join(ROOT, ".tools");

/** The built Medusa application: its configuration and the dashboard. */
export const MEDUSA_DIR = join(ROOT, ".medusa/server");
