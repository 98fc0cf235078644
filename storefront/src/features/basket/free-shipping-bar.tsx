import { shortOfFreeShipping } from "@lbl/domain/free-shipping";
import { formatRand } from "@lbl/domain/money";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Notice } from "../../ui/notice.tsx";

export function FreeShippingBar({ goods }: { goods: number }): ReactNode {
  const threshold = useShop().free_shipping_from;
  const short = shortOfFreeShipping(goods, threshold);
  if (short === 0) return <Notice tone="good" title="Your order ships free." />;
  const percent = Math.floor((goods / threshold) * 100);
  return (
    <div className="rounded-2xl bg-sand p-4">
      <p role="status" className="text-sm font-bold">
        {`Add ${formatRand(short)} more for FREE SHIPPING!`}
      </p>
      <div
        role="progressbar"
        aria-label="Progress to free shipping"
        aria-valuenow={percent}
        className="mt-2.5 h-3 overflow-hidden rounded-full bg-white"
      >
        <div
          className="layered h-full rounded-full bg-flame transition-[width]"
          style={{ width: `${percent}%` }}
        />
      </div>
    </div>
  );
}
