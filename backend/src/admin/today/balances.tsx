import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatRand } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";
import { MarkPaidButton } from "../orders/next-action";
import { OrderLink } from "../orders/order-summary";
import { ToDo } from "./to-do";
import { TroubleList } from "./trouble";

function whenDue({ balance_asked, goods_have_left }: OwnerOrder): string {
  if (goods_have_left) return "It has gone out.";
  return balance_asked ? "The printing is done." : "It is due when the printing is done.";
}

export function BalancesDue({ orders }: { orders: OwnerOrder[] }): ReactNode {
  const rows = orders.map((order) => {
    const { reference, company, customer_name, amount_due } = order;
    const title = (
      <OrderLink order={order} className="text-ui-fg-interactive">
        {reference}
      </OrderLink>
    );
    return (
      <ToDo
        key={reference}
        title={title}
        detail={`${company?.name ?? customer_name} owes ${formatRand(amount_due)}. ${whenDue(order)}`}
      >
        <MarkPaidButton order={order} />
      </ToDo>
    );
  });
  return <TroubleList title="Balances due" tone="orange" rows={rows} />;
}
