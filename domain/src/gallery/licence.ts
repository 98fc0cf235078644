/**
 * Whether a model's licence lets the shop sell prints of it. This is a cautious reading, not legal
 * advice: several licences forbid selling without saying "non-commercial", so only those on the
 * list pass.
 */

/** Each platform's spelling of the Creative Commons terms, and the short form that it means. */
const TERMS: [RegExp, string][] = [
  [/creative commons|international|unported|licen[cs]e|\bcc\b|\b[1-4] 0\b/g, ""],
  [/attribution/g, "by"],
  [/share ?alike/g, "sa"],
  [/no ?deriv(?:ative)?s?/g, "nd"],
  [/non ?commercial/g, "nc"],
  [/public domain(?: dedication)?/g, "cc0"],
];

const ALLOWS_SELLING = ["cc0", "by", "by sa", "by nd"];
const FORBIDS_SELLING = /\bnc\b|^all rights reserved|^standard digital file|^ocl\b/;

/** What the owner is offered when typing a licence by hand. */
export const USUAL_LICENCES = [
  ...["CC0", "CC-BY", "CC-BY-SA", "CC-BY-ND", "CC-BY-NC", "CC-BY-NC-SA", "CC-BY-NC-ND"],
  ...["Standard Digital File", "All Rights Reserved"],
];

function shortForm(licence: string): string {
  const words = licence.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ");
  return TERMS.reduce((text, [term, short]) => text.replace(term, short), words)
    .replace(/ +/g, " ")
    .trim();
}

/** Null when the licence is known to allow selling prints. Otherwise a sentence for the owner. */
export function licenceWarning(licence: string | null): string | null {
  const ask = "Get the designer's permission before you sell a print.";
  if (!licence) return `No licence is recorded for this model. ${ask}`;
  const terms = shortForm(licence);
  if (ALLOWS_SELLING.includes(terms)) return null;
  return FORBIDS_SELLING.test(terms)
    ? `The licence "${licence}" does not allow selling prints. ${ask}`
    : `The licence "${licence}" is not one known to allow selling prints. Read its terms, or ask the designer.`;
}
