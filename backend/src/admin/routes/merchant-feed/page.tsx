import { Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { FeedFile } from "../../feed/feed-file";
import { useFeedReport } from "../../feed/feed-queries";
import { GoogleCategories, Instructions, Problems, Statistics } from "../../feed/feed-sections";
import { Loaded } from "../../page/loaded";
import { PageHeading } from "../../page/page-heading";

const MerchantFeedPage = (): ReactNode => {
  const query = useFeedReport();
  const { data } = query;
  return (
    <div className="flex flex-col gap-3">
      <Container className="divide-y p-0">
        <PageHeading title="Merchant Feed" hint="Your products, as Google Shopping reads them." />
        <Loaded query={query}>{(report) => <Statistics report={report} />}</Loaded>
      </Container>
      {data && (
        <>
          <FeedFile url={data.url} />
          <Problems problems={data.problems} />
          <GoogleCategories categories={data.categories} />
          <Instructions />
        </>
      )}
    </div>
  );
};

export default MerchantFeedPage;
