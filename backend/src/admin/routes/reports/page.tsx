import type { Period } from "@lbl/domain/books/schemas";
import { Alert, Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { MONTHS, monthFromNow, PeriodPicker } from "../../books/period-picker";
import { usePeriod } from "../../books/use-period";
import { PageHeading } from "../../page/page-heading";
import { PeriodReport } from "../../reports/period-report";

const lastTwelveMonths = (): Period => ({ from: monthFromNow(-11).from, to: monthFromNow(0).to });

const PERIODS = { ...MONTHS, "12 months": lastTwelveMonths };

const ReportsPage = (): ReactNode => {
  const { period, onChange, fault } = usePeriod(lastTwelveMonths());
  return (
    <div className="flex flex-col gap-3">
      <Container className="divide-y p-0">
        <PageHeading title="Reports" hint="What sells, and what it earns." />
        <PeriodPicker period={period} onChange={onChange} shortcuts={PERIODS} />
      </Container>
      {fault ? (
        <Alert variant="warning" role="alert">
          {fault}
        </Alert>
      ) : (
        <PeriodReport period={period} />
      )}
    </div>
  );
};

export default ReportsPage;
