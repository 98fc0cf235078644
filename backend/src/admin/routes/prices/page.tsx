import { defineRouteConfig } from "@medusajs/admin-sdk";
import { ReceiptPercent } from "@medusajs/icons";
import { Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { DialogHost } from "../../page/dialog";
import { PageHeading } from "../../page/page-heading";
import { CodesSection } from "../../pricing/codes-section";
import { RepriceSection } from "../../pricing/reprice-section";
import { SalesSection } from "../../pricing/sales-section";

const PricesPage = (): ReactNode => (
  <DialogHost>
    <div className="mx-auto flex w-full max-w-3xl flex-col gap-3">
      <Container className="p-0">
        <PageHeading
          title="Sales and codes"
          hint="A code comes off the sale price. Every amount includes VAT."
        />
      </Container>
      <SalesSection />
      <CodesSection />
      <RepriceSection />
    </div>
  </DialogHost>
);

export const config = defineRouteConfig({
  label: "Sales and codes",
  icon: ReceiptPercent,
  rank: 6,
});

export const handle = { breadcrumb: (): string => "Sales and codes" };

export default PricesPage;
