import type { BasketPrice } from "@lbl/domain/checkout/schemas";
import { formatRand } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Notice } from "../../ui/notice.tsx";
import { Price } from "../../ui/price.tsx";

/** Shows only when a discount has taken the goods below what ships free. */
export function FreeShippingLost(props: { price: BasketPrice; className?: string }): ReactNode {
  const threshold = useShop().free_shipping_from;
  const { item_total, discount_total, promo_code, short_of_free_shipping: short } = props.price;
  if (!short?.lost_to) return null;
  const byCode = short.lost_to === "code";
  const cause = byCode ? `Code ${promo_code ?? ""}` : "Your discount";
  return (
    <Notice tone="warn" title={`${cause} costs you the free shipping`} className={props.className}>
      It brings the goods to <Price rand={item_total - discount_total} />, and shipping is free from{" "}
      <Price rand={threshold} />.{" "}
      {short.add !== null && (
        <>
          Add <Price rand={short.add} /> more to win it back{byCode && ", or remove the code"}.
        </>
      )}
    </Notice>
  );
}

export function FreeShippingBar({ price }: { price: BasketPrice }): ReactNode {
  const threshold = useShop().free_shipping_from;
  const short = price.short_of_free_shipping;
  if (!short) return <Notice tone="good" title="Your order ships free." />;
  if (short.lost_to || short.add === null) return <FreeShippingLost price={price} />;
  const percent = Math.floor(((price.item_total - price.discount_total) / threshold) * 100);
  return (
    <div className="rounded-2xl bg-sand p-4">
      <p role="status" className="text-sm font-bold">
        {`Add ${formatRand(short.add)} more for FREE SHIPPING!`}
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
