/**
 * Medusa's carts want a published variant on every line, so all custom prints ride on this one.
 * Nobody is shown it, and it cannot be bought without a print.
 */
export const CARRIER = {
  product_id: "prod_custom_print",
  variant_id: "variant_custom_print",
  handle: "custom-print-carrier",
  title: "Custom Print",
} as const;
