import { foldText } from "../values/folded-text.ts";

/** The name in a product's or category's address: `Môre & Sê` becomes `more-se`. */
export function toHandle(name: string): string {
  const words = foldText(name).match(/[a-z\d]+/g) ?? ["item"];
  return words.join("-").slice(0, 80).replace(/-$/, "");
}

/** Adds `-2`, `-3` and so on until the handle is free. */
export function freeHandle(name: string, taken: ReadonlySet<string>): string {
  const handle = toHandle(name);
  let candidate = handle;
  for (let suffix = 2; taken.has(candidate); suffix++) candidate = `${handle}-${suffix}`;
  return candidate;
}
