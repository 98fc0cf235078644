import type { ReactNode } from "react";
import { UnsentSales } from "../counter/unsent-sales";
import { DialogHost } from "../page/dialog";
import { useOpeningScroll } from "../page/opening-scroll";
import { useLiveOrders } from "./live-orders";

/** The frame of a page that shows orders. Its last buttons can be scrolled clear of a toast. */
export function LivePage({ children }: { children: ReactNode }): ReactNode {
  useLiveOrders();
  useOpeningScroll();
  return (
    <DialogHost>
      <div className="flex flex-col gap-3 pb-40">
        <UnsentSales />
        {children}
      </div>
    </DialogHost>
  );
}
