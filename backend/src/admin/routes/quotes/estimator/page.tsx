import { Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Loaded } from "../../../page/loaded";
import { PageHeading } from "../../../page/page-heading";
import { EstimatorForm } from "../../../quotes/estimator-form";
import { useEstimator } from "../../../quotes/quote-queries";

const EstimatorPage = (): ReactNode => {
  const query = useEstimator();
  return (
    <div className="mx-auto flex w-full max-w-3xl flex-col gap-3">
      <Container className="p-0">
        <PageHeading
          title="Estimate settings"
          hint="They set the estimate that a visitor sees, and the price of an instant order."
        />
      </Container>
      <Loaded query={query}>{(estimator) => <EstimatorForm estimator={estimator} />}</Loaded>
    </div>
  );
};

export default EstimatorPage;
