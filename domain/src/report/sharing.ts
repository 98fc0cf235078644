export const total = (amounts: number[]): number => amounts.reduce((sum, each) => sum + each, 0);

/** Whole cents that add up to `cents` exactly. When no weight counts, the shares are equal. */
export function shareOut(cents: number, weights: number[]): number[] {
  const whole = total(weights);
  let [weighed, given] = [0, 0];
  return weights.map((weight) => {
    weighed += whole > 0 ? weight / whole : 1 / weights.length;
    const share = Math.round(cents * weighed) - given;
    given += share;
    return share;
  });
}
