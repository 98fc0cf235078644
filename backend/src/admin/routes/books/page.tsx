import { Alert, Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { monthFromNow, PeriodPicker } from "../../books/period-picker";
import { IssuedSection, TotalsSection } from "../../books/period-sections";
import { usePeriod } from "../../books/use-period";
import { PageHeading } from "../../page/page-heading";

const BooksPage = (): ReactNode => {
  const { period, onChange, fault } = usePeriod(monthFromNow(0));
  return (
    <div className="flex flex-col gap-3">
      <Container className="divide-y p-0">
        <PageHeading title="Books" hint="Money in and out, by South African days." />
        <PeriodPicker period={period} onChange={onChange} />
      </Container>
      {fault ? (
        <Alert variant="warning" role="alert">
          {fault}
        </Alert>
      ) : (
        <div className="grid items-start gap-3 xl:grid-cols-[380px_minmax(0,1fr)]">
          <TotalsSection period={period} />
          <IssuedSection period={period} />
        </div>
      )}
    </div>
  );
};

export default BooksPage;
