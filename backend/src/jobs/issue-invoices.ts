import type { MedusaContainer } from "@medusajs/framework/types";
import { catchUpInvoices } from "../features/books/catch-up-invoices";

export default async function issueMissingInvoices(container: MedusaContainer): Promise<void> {
  await catchUpInvoices(container);
}

export const config = { name: "issue-invoices", schedule: "* * * * *" };
