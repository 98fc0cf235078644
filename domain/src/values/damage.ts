import { ShopError } from "./shop-error.ts";

/** The refusal of a file that is of a known kind but cannot be read. */
export function damaged(reason: string, cause?: unknown): ShopError {
  return new ShopError("invalid_input", `${reason} Export it again and retry.`, { cause });
}

export function cutShort(format: string): ShopError {
  return damaged(`The ${format} file is cut short (truncated).`);
}
