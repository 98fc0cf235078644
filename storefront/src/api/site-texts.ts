import { STANDARD_TEXTS } from "@lbl/domain/content/website";
import { useShop } from "./shop-context.ts";

/** The owner's words, or else the standard ones. */
export function useSiteTexts(): typeof STANDARD_TEXTS {
  return { ...STANDARD_TEXTS, ...useShop().website };
}
