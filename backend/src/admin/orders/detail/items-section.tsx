import { urlOf } from "@lbl/domain/api/calls";
import { colorsOf, describeChoice } from "@lbl/domain/line/choice";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { Button, clx, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { Picture } from "../../catalog/picture";
import { Swatch } from "../../colors/swatch";
import { useShowDialog } from "../../page/dialog";
import { ROW, Section } from "../../page/section";
import { TAP_TARGET } from "../../page/tap-target";
import { RecordTrial } from "../../quotes/calibration";
import { Answers } from "../answers";
import { ReplacementDialog } from "../dialogs/replacement-dialog";
import { orderPage } from "../order-queries";
import { Totals } from "./amounts";
import { LineLinks } from "./line-links";

type Line = OwnerOrder["items"][number];

/** A split is per pack, so several packs also get the count to print. So does each part of a quote. */
function Making({ reference, line }: { reference: string; line: Line }): ReactNode {
  const choice = describeChoice(line);
  const isPerPack = line.colors && line.quantity > 1;
  const count = (parts: Line["from_shelf"]): string =>
    parts.map(({ units, color }) => [units, color].filter(Boolean).join(" ")).join(" + ");
  const isFromShelf = line.from_shelf.length > 0;
  const pictures = (line.choice.answers ?? []).flatMap(({ value, upload_id }) =>
    upload_id ? value : [],
  );
  return (
    <div className="txt-small flex flex-col gap-1 empty:hidden">
      {choice && (
        <span className="flex flex-wrap items-center gap-1.5">
          {colorsOf(line).map((color) => (
            <Swatch key={color} color={color} />
          ))}
          {choice}
          {isPerPack && " per pack"}
        </span>
      )}
      <Answers answers={line.answers} uncopied={pictures} />
      {isFromShelf && <span>From the shelf: {count(line.from_shelf)}</span>}
      {(isPerPack || isFromShelf) && line.jobs.length > 0 && (
        <span>To print: {count(line.jobs)}</span>
      )}
      {line.jobs.map(
        ({ id, is_estimated, part, units, color, material, details }) =>
          part && (
            <span key={id} className="wrap-anywhere">
              {!line.upload_id && `${units} × ${part}`}
              <span hidden={Boolean(line.upload_id)} className="text-ui-fg-subtle block">
                {[color, material].filter(Boolean).join(" ")}, {details}
              </span>
              {is_estimated && <RecordTrial reference={reference} job_id={id} />}
            </span>
          ),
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
            <Making reference={order.reference} line={line} />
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

/** Until it has left, an order is edited. After that, what went wrong is sent again. */
function ItemActions({ order }: { order: OwnerOrder }): ReactNode {
  const show = useShowDialog();
  if (order.erased_at || order.status === "cancelled") return null;
  const button = clx(TAP_TARGET, "max-sm:w-full");
  return (
    <div className={ROW}>
      {order.goods_have_left || order.final ? (
        <Button
          variant="secondary"
          className={button}
          onClick={() => show(<ReplacementDialog order={order} />)}
        >
          Send again, free
        </Button>
      ) : (
        <Button asChild variant="secondary" className={button}>
          <Link to={`${orderPage(order.reference)}/edit`}>Edit items</Link>
        </Button>
      )}
    </div>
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
      <Totals {...order} />
      <ItemActions order={order} />
    </Section>
  );
}
