import type { ReactNode } from "react";
import { UnsentSales } from "../counter/unsent-sales";
import { useLiveOrders } from "./live-orders";

/** The frame of a page that shows orders. Its last buttons can be scrolled clear of a toast. */
export function LivePage({ children }: { children: ReactNode }): ReactNode {
  useLiveOrders();
  return (
    <div className="flex flex-col gap-3 pb-40">
      <UnsentSales />
      {children}
    </div>
  );
}
