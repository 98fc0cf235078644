import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { asError } from "../../runtime/logging";
import { asOutage } from "../../runtime/outages";

/** Null if there is no such file. A file is not "missing" just because its storage is down. */
export async function readStoredFile(
  container: MedusaContainer,
  key: string,
): Promise<Buffer | null> {
  try {
    return await container.resolve(Modules.FILE).getAsBuffer(key);
  } catch (error) {
    if (asOutage(asError(error))) throw error;
    return null;
  }
}
