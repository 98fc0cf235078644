/** PayFast's site is on the first, and its payment page on the second. */
export const PAYFAST_DOMAINS = ["payfast.co.za", "payfast.io"];

export function isPayfastHost(host: string): boolean {
  return PAYFAST_DOMAINS.some((domain) => `.${host}`.endsWith(`.${domain}`));
}
