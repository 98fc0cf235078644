import { Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { PageHeading } from "../../page/page-heading";
import { CodesSection } from "../../pricing/codes-section";
import { RepriceSection } from "../../pricing/reprice-section";
import { SalesSection } from "../../pricing/sales-section";

const PricesPage = (): ReactNode => (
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
);

export default PricesPage;
