import type { ReactNode } from "react";
import { useCounter } from "../../../counter/counter-query";
import { NewOrder } from "../../../counter/new-order";
import { LivePage } from "../../../orders/live-page";
import { Loaded } from "../../../page/loaded";

const NewOrderPage = (): ReactNode => {
  const query = useCounter();
  return (
    <LivePage>
      <Loaded query={query}>{(counter) => <NewOrder counter={counter} />}</Loaded>
    </LivePage>
  );
};

export default NewOrderPage;
