import type { ReactNode } from "react";
import { useParams } from "react-router-dom";
import { LivePage } from "../../../orders/live-page";
import { Loaded } from "../../../page/loaded";
import { QuoteDetail } from "../../../quotes/quote-detail";
import { useQuote } from "../../../quotes/quote-queries";

const QuotePage = (): ReactNode => {
  const { id = "" } = useParams();
  const query = useQuote(id);
  return (
    <LivePage>
      <Loaded query={query}>{(quote) => <QuoteDetail quote={quote} />}</Loaded>
    </LivePage>
  );
};

export default QuotePage;
