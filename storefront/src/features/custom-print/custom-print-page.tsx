import { lineForPrint, lineTotal } from "@lbl/domain/checkout/basket";
import type { CustomPrint } from "@lbl/domain/custom-print/schemas";
import { LIMITS } from "@lbl/domain/values/limits";
import { Link } from "@tanstack/react-router";
import { type ReactNode, useState } from "react";
import { Badge } from "../../ui/badge.tsx";
import { Breadcrumbs, SHOP_TRAIL } from "../../ui/breadcrumbs.tsx";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Facts } from "../../ui/lists.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Picture } from "../../ui/picture.tsx";
import { Price } from "../../ui/price.tsx";
import { QuantityInput } from "../../ui/quantity-input.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";
import { addLineToBasket } from "../basket/add-to-basket.tsx";
import { DispatchNote } from "../order/dispatch-note.tsx";

interface Props {
  print: CustomPrint;
  printKey: string | undefined;
}

function PurchaseForm({ print, printKey }: Props): ReactNode {
  const [quantity, setQuantity] = useState(1);
  const line = lineForPrint(print, { key: print.is_private ? printKey : undefined, quantity });
  return (
    <WhenReady className="flex flex-wrap items-center gap-3">
      <QuantityInput value={quantity} max={LIMITS.lineQuantity} onChange={setQuantity} />
      <Button className="grow" onClick={() => addLineToBasket(line, LIMITS.lineQuantity)}>
        <Icon name="cart" />
        Add to Cart · <Price rand={lineTotal(line)} />
      </Button>
    </WhenReady>
  );
}

function PaidNotice({ reference, onAgain }: { reference: string; onAgain: () => void }): ReactNode {
  return (
    <>
      <Notice tone="good">This has been ordered and paid for, as order {reference}.</Notice>
      <WhenReady className="flex flex-wrap items-center gap-x-5 gap-y-3">
        <Link to="/track/$reference" params={{ reference }} className="button button-primary grow">
          View your order
        </Link>
        <button type="button" className="link py-2.5" onClick={onAgain}>
          Order it again
        </button>
      </WhenReady>
    </>
  );
}

export function CustomPrintPage(
  props: Props & { dispatch: string; paidOrder: string | null },
): ReactNode {
  const { print, printKey, dispatch } = props;
  const [wantsMore, setWantsMore] = useState(false);
  const paidOrder = wantsMore ? null : props.paidOrder;
  return (
    <div className="wrap">
      <Breadcrumbs trail={SHOP_TRAIL} current={print.name} />
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-2 md:gap-10 lg:grid-cols-[minmax(0,1fr)_32rem] lg:gap-14">
        <Picture
          url={print.image_url}
          alt={print.image_url ? print.name : ""}
          size="full"
          priority
          className={`w-full rounded-3xl sm:rounded-4xl ${print.image_url ? "" : "max-md:h-40"}`}
        />
        <div className="space-y-6">
          <div>
            <h1 className="text-title">{print.name}</h1>
            <p className="mt-3 flex flex-wrap items-center gap-x-4 gap-y-1">
              <Price rand={print.price} className="font-display text-3xl font-bold text-ember" />
              <Badge>Custom print no. {print.id}</Badge>
            </p>
            <DispatchNote date={paidOrder ? null : dispatch} className="mt-3 text-sm text-muted" />
          </div>
          {print.description && <p className="whitespace-pre-line">{print.description}</p>}
          {paidOrder ? (
            <PaidNotice reference={paidOrder} onAgain={() => setWantsMore(true)} />
          ) : (
            <PurchaseForm print={print} printKey={printKey} />
          )}
          {print.for_one_customer && (
            <Notice>This custom print was prepared for a specific customer.</Notice>
          )}
          <Facts
            rows={[
              ["Colour", print.color],
              ["Material", print.material],
              ["Dimensions", print.dimensions],
              ["Weight", print.weight],
            ]}
          />
          <p className="text-sm text-muted">
            It is made for you once you have paid, so it cannot be returned unless it is defective.{" "}
            <Link to="/return-policy" className="link">
              Return Policy
            </Link>
          </p>
        </div>
      </div>
    </div>
  );
}
