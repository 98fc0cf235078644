import { urlOf } from "@lbl/domain/api/calls";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { type Color, PALETTE, splitEntries } from "@lbl/domain/values/palette";
import { formatRand } from "@lbl/domain/values/rand";
import { Button, clx, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Picture } from "../../catalog/picture";
import { ROW, Section } from "../../page/section";
import { TAP_TARGET } from "../../page/tap-target";
import { Amounts } from "./amounts";
import { LineLinks } from "./line-links";

type Line = OwnerOrder["items"][number];

function Swatch({ color, count }: { color: Color; count?: number }): ReactNode {
  return (
    <span className="bg-ui-bg-subtle text-ui-fg-base inline-flex items-center gap-1.5 rounded-full border py-0.5 ps-1 pe-2">
      <span className="size-4 rounded-full border" style={{ background: PALETTE[color] }} />
      {count ? `${count} ${color}` : color}
    </span>
  );
}

/** A split is per pack, so several packs also get the count to print. */
function Colors({ line }: { line: Line }): ReactNode {
  const split = splitEntries(line.colors ?? {});
  const toPrint = split.map(([color, count]) => `${count * line.quantity} ${color}`).join(" + ");
  return (
    <div className="txt-small text-ui-fg-subtle flex flex-wrap items-center gap-1.5 empty:hidden">
      {line.color && <Swatch color={line.color} />}
      {split.map(([color, count]) => (
        <Swatch key={color} color={color} count={count} />
      ))}
      {split.length > 0 && line.quantity > 1 && (
        <>
          per pack <span className="text-ui-fg-base w-full">To print: {toPrint}</span>
        </>
      )}
    </div>
  );
}

export function OrderLines({ order }: { order: OwnerOrder }): ReactNode {
  return (
    <ul className="divide-y">
      {order.items.map((line) => (
        <li key={line.id} className={clx(ROW, "flex gap-3")}>
          <Picture url={line.image_url} />
          <div className="flex min-w-0 grow flex-col gap-1">
            <div className="txt-medium-plus flex justify-between gap-3">
              <span className="wrap-anywhere">
                {line.quantity} × {line.title}
              </span>
              <span className="whitespace-nowrap tabular-nums">{formatRand(line.total)}</span>
            </div>
            <Colors line={line} />
            {line.quantity > 1 && (
              <Text size="small" className="text-ui-fg-subtle">
                {formatRand(line.unit_price)} each
              </Text>
            )}
            <LineLinks reference={order.reference} line={line} />
          </div>
        </li>
      ))}
    </ul>
  );
}

export function ItemsSection({ order }: { order: OwnerOrder }): ReactNode {
  const slip = (
    <Button asChild variant="secondary" size="small" className={TAP_TARGET}>
      <a
        href={urlOf("GET /admin/shop/orders/:reference/packing-slip", {
          reference: order.reference,
        })}
        target="_blank"
        rel="noreferrer"
      >
        Packing slip
      </a>
    </Button>
  );
  return (
    <Section title="Items" aside={slip}>
      <OrderLines order={order} />
      {order.notes && (
        <div className={clx(ROW, "bg-ui-tag-orange-bg")}>
          <Text size="small" weight="plus">
            Notes from the buyer
          </Text>
          <Text className="wrap-anywhere whitespace-pre-line">{order.notes}</Text>
        </div>
      )}
      <Amounts
        rows={[
          ["Subtotal", order.item_total],
          order.discount_total > 0 && ["Discount", -order.discount_total],
          ["Shipping", order.shipping_total],
          ["Total", order.total],
        ]}
      />
    </Section>
  );
}
