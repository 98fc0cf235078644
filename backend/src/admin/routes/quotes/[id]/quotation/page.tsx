import { quotePagePath } from "@lbl/domain/quote/links";
import { Button, Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link, useParams } from "react-router-dom";
import { useCounter } from "../../../../counter/counter-query";
import { Loaded } from "../../../../page/loaded";
import { PageHeading } from "../../../../page/page-heading";
import { TAP_TARGET } from "../../../../page/tap-target";
import { QuotationForm } from "../../../../quotations/quotation-form";
import { useQuotationStart } from "../../../../quotes/quote-queries";

const QuotationPage = (): ReactNode => {
  const { id = "" } = useParams();
  const start = useQuotationStart(id);
  const offers = useCounter().data?.offers ?? [];
  return (
    <Loaded query={start}>
      {({ quote, ...rest }) => (
        <div className="flex flex-col gap-3">
          <Container className="p-0">
            <PageHeading
              title={quote.quotation ? `Revise ${quote.quotation.number}` : "New quotation"}
              hint={`For ${quote.name}. Prices include any VAT.`}
            >
              <Button asChild variant="secondary" className={TAP_TARGET}>
                <Link to={quotePagePath(id)}>Back to the request</Link>
              </Button>
            </PageHeading>
          </Container>
          <QuotationForm {...{ quote, offers, ...rest }} />
        </div>
      )}
    </Loaded>
  );
};

export default QuotationPage;
