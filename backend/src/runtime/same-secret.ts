import { timingSafeEqual } from "node:crypto";

/** Takes as long however much of `given` is right. */
export function isSameSecret(given: string, real: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(real)];
  return a.length === b.length && timingSafeEqual(a, b);
}
