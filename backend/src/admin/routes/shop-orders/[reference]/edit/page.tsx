import type { ReactNode } from "react";
import { useParams } from "react-router-dom";
import { useCounter } from "../../../../counter/counter-query";
import { EditOrder } from "../../../../orders/edit/edit-order";
import { LivePage } from "../../../../orders/live-page";
import { useOrder } from "../../../../orders/order-queries";
import { Loaded } from "../../../../page/loaded";

const EditOrderPage = (): ReactNode => {
  const { reference = "" } = useParams();
  const orderQuery = useOrder(reference);
  const counterQuery = useCounter();
  return (
    <LivePage>
      <Loaded query={orderQuery}>
        {(order) => (
          <Loaded query={counterQuery}>{(counter) => <EditOrder {...{ order, counter }} />}</Loaded>
        )}
      </Loaded>
    </LivePage>
  );
};

export default EditOrderPage;
