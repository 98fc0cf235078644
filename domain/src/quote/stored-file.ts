import type { Estimate } from "../mesh/estimate.ts";
import { type Warning, warningOf } from "../mesh/warnings.ts";
import type { QuoteFile } from "./owner-schemas.ts";

type Lacking<Whole, Keys extends keyof Whole> = Omit<Whole, Keys> & Partial<Pick<Whole, Keys>>;

type StoredEstimate = Lacking<
  Omit<Estimate, "warnings">,
  "instant" | "copy_price" | "rotation" | "sliced_as"
> & {
  warnings: Lacking<Warning, "doubtful">[];
};

/** A request's file as any release stored it. */
export type StoredFile = Lacking<Omit<QuoteFile, "url" | "estimate">, "quality" | "orient"> & {
  estimate: StoredEstimate | null;
};

/** Earlier releases priced every file at standard quality as it lay, and took no order without a look. */
export function completeFile({ estimate, ...file }: StoredFile): Omit<QuoteFile, "url"> {
  return {
    quality: "standard",
    orient: "as-is",
    ...file,
    estimate: estimate && {
      instant: false,
      // The rates of that day are gone, so this is the nearest figure: it includes the set-up fee.
      copy_price: estimate.price / file.quantity,
      rotation: null,
      sliced_as: null,
      ...estimate,
      warnings: estimate.warnings.map((old) => ({ ...warningOf(old.code, old.message), ...old })),
    },
  };
}
