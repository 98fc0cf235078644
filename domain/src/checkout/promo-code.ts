export const CODE_REFUSED = "This code is not valid, or does not apply to this order.";

const withoutSpaces = (code: string): string => code.normalize().replace(/[\s\p{Cf}]/gu, "");

/** From the closest likeness to the loosest. */
const LIKENESSES = [
  (code: string): string => code,
  withoutSpaces,
  (code: string): string => withoutSpaces(code).toUpperCase(),
];

/**
 * The one promotion that a typed code stands for. Spaces and letter case do not matter, in what
 * was typed or in what the owner saved, except to choose between codes such as FIFTY and fifty.
 */
export function promotionNamed<Known extends { code: string }>(
  typed: string,
  oldestFirst: Known[],
): Known | undefined {
  return LIKENESSES.map((fold) => oldestFirst.find(({ code }) => fold(code) === fold(typed))).find(
    Boolean,
  );
}
