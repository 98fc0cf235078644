import { booksQuery } from "@lbl/domain/books/schemas";
import { Alert, Container } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { monthFromNow, PeriodPicker } from "../../books/period-picker";
import { IssuedSection, TotalsSection } from "../../books/period-sections";
import { useListParams } from "../../page/list-params";
import { PageHeading } from "../../page/page-heading";

const BooksPage = (): ReactNode => {
  const [params, change] = useListParams();
  // The address follows this, and not the other way round, which would reset a date as it is typed.
  const [period, setPeriod] = useState(() => {
    const month = monthFromNow(0);
    return { from: params.get("from") ?? month.from, to: params.get("to") ?? month.to };
  });
  const fault = booksQuery.safeParse(period).error?.issues[0]?.message;
  return (
    <div className="flex flex-col gap-3">
      <Container className="divide-y p-0">
        <PageHeading title="Books" hint="Money in and out, by South African days." />
        <PeriodPicker
          period={period}
          onChange={(to) => {
            setPeriod(to);
            change(to);
          }}
        />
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
