import { requiredLine } from "./fields.ts";

const LONGEST = 1000;

/** Browsers hide `https://`, so a link that starts with a host name gets it. */
function parseLink(typed: string): URL | null {
  const address = /^(?:[\w-]+\.)+[a-z]{2,}(?:[/?#]|$)/i.test(typed) ? `https://${typed}` : typed;
  const url = /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address) : null;
  return url && !url.username && !url.password ? url : null;
}

/** An http or https address, in its standard form. */
export const webLink = requiredLine(LONGEST)
  .refine(
    (typed) => parseLink(typed) !== null,
    "Enter a link that starts with http:// or https://.",
  )
  .overwrite((typed) => parseLink(typed)?.href ?? typed)
  .refine((link) => link.length <= LONGEST, `Use at most ${LONGEST} characters.`);
