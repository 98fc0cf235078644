import {
  type BasketLine,
  lineTotal,
  setQuantity,
  shownChoiceOf,
} from "@lbl/domain/checkout/basket";
import { lineKey } from "@lbl/domain/line/choice";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Picture } from "../../ui/picture.tsx";
import { Price } from "../../ui/price.tsx";
import { QuantityInput } from "../../ui/quantity-input.tsx";
import { changeBasket } from "./basket-store.ts";
import { LineChoice } from "./line-choice.tsx";
import type { PricedBasket } from "./priced-basket.ts";

function Line({ line, basket }: { line: BasketLine; basket: PricedBasket }): ReactNode {
  const most = basket.most(line);
  const { item, title } = line;
  const [path, query] = line.path?.split("?") ?? [];
  const change = (quantity: number): void => {
    changeBasket((basket) => setQuantity(basket, lineKey(item), quantity));
  };
  return (
    <li className="grid grid-cols-[4.5rem_minmax(0,1fr)] gap-x-4 gap-y-3 py-5 sm:grid-cols-[6rem_minmax(0,1fr)_auto] sm:items-center">
      <Picture url={line.image_url} alt="" size="thumb" className="w-full rounded-2xl" />
      <div>
        <p className="font-display text-lg leading-tight font-bold">
          {path ? (
            <Link
              to={path}
              search={Object.fromEntries(new URLSearchParams(query))}
              className="hover:underline"
            >
              {title}
            </Link>
          ) : (
            title
          )}
        </p>
        <LineChoice choice={shownChoiceOf(line)} />
        <p className="text-sm text-muted">
          <Price rand={line.unit_price} was={basket.regularPrice(line)} /> each
          {item.quantity >= most && " · that is the most we can supply"}
        </p>
      </div>
      <div className="col-span-2 flex flex-wrap items-center gap-1 sm:col-span-1">
        <QuantityInput value={item.quantity} max={most} of={title} onChange={change} />
        <button
          className="icon-button text-muted"
          aria-label={`Remove ${title}`}
          onClick={() => {
            change(0);
          }}
        >
          <Icon name="trash" />
        </button>
        <Price rand={lineTotal(line)} className="ml-auto min-w-20 text-right text-lg font-bold" />
      </div>
    </li>
  );
}

export function BasketLines({ basket }: { basket: PricedBasket }): ReactNode {
  return (
    <ul aria-label="Items" className="divide-y divide-line">
      {basket.lines.map((line) => (
        <Line key={lineKey(line.item)} line={line} basket={basket} />
      ))}
      {basket.price.setup_fee > 0 && (
        <li className="flex items-baseline justify-between gap-4 py-4">
          <span>
            <span className="font-bold">Set-up for your parts</span>
            <span className="block text-sm text-muted">
              Once for the order, with any minimum charge
            </span>
          </span>
          <Price rand={basket.price.setup_fee} className="text-lg font-bold" />
        </li>
      )}
      {basket.needsReview && (
        <li className="py-4">
          <Notice tone="warn" title="These parts cannot be ordered as they are">
            {basket.needsReview} Take some out, or upload them again to ask for a quote on{" "}
            <Link to="/order-now" className="link">
              Order now
            </Link>
            .
          </Notice>
        </li>
      )}
    </ul>
  );
}
