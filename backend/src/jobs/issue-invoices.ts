import type { MedusaContainer } from "@medusajs/framework/types";
import { catchUpInvoices } from "../features/books/catch-up-invoices";
import { isMakingSamples } from "../features/demo/sample-business";

export default async function issueMissingInvoices(container: MedusaContainer): Promise<void> {
  if (await isMakingSamples(container)) return;
  await catchUpInvoices(container);
}

export const config = { name: "issue-invoices", schedule: "* * * * *" };
