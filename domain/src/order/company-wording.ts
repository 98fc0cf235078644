import type { Company } from "./company.ts";

/** A line for each thing that is known. It uses no zod, as an order's page loads it. */
export function companyLines({ name, address, vat_number, order_number }: Company): string[] {
  return [
    name,
    address,
    vat_number && `VAT number ${vat_number}`,
    order_number && `Order number ${order_number}`,
  ].flatMap((line) => line || []);
}
