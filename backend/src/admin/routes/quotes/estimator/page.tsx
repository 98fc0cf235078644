import { Container } from "@medusajs/ui";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { callAdmin } from "../../../admin-api";
import { Loaded } from "../../../page/loaded";
import { PageHeading } from "../../../page/page-heading";
import { EstimatorForm } from "../../../quotes/estimator-form";

const EstimatorPage = (): ReactNode => {
  const query = useQuery({
    queryKey: ["estimator-form"],
    queryFn: () => callAdmin("GET /admin/shop/estimator"),
    // The form must never open on an old copy.
    gcTime: 0,
  });
  return (
    <div className="mx-auto flex w-full max-w-3xl flex-col gap-3">
      <Container className="p-0">
        <PageHeading
          title="Estimate settings"
          hint="They set the figure that a visitor sees. You still confirm every price."
        />
      </Container>
      <Loaded query={query}>{(answer) => <EstimatorForm {...answer} />}</Loaded>
    </div>
  );
};

export const handle = { breadcrumb: (): string => "Estimate settings" };

export default EstimatorPage;
