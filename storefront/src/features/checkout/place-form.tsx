import {
  PAYMENT_LABELS,
  type PaymentMethod,
  paymentObstacle,
} from "@lbl/domain/money/payment-method";
import { type ReactNode, useState } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Badge } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";
import { ChoiceCard } from "../../ui/choice-card.tsx";
import { Checkbox } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Price } from "../../ui/price.tsx";
import type { PlaceChoices } from "./place-order.ts";

const HOW: Record<PaymentMethod, string> = {
  payfast: "Pay now on a secure page. We never see your card.",
  "bank-transfer": "We show you our bank details. Printing starts once the money arrives.",
};

const policy = (path: string, name: string): ReactNode => (
  <a href={path} target="_blank" className="link">
    {name}
  </a>
);

const AGREEMENTS = [
  <>
    I agree to the {policy("/terms-and-conditions", "Terms and Conditions")}, and understand that
    custom prints and personalised items are final and non-refundable unless defective. I have the
    right to have any file of mine printed.
  </>,
  <>I have read the {policy("/return-policy", "Return Policy")}.</>,
  <>I confirm that my details are correct.</>,
];

interface Props {
  total: number;
  /** What is paid first, if not the whole total. */
  deposit?: number;
  /** What the button does besides paying. */
  action?: string;
  /** Stands for the lines and their prices. When it changes, the ticks are cleared. */
  contents: string;
  /** The total is being worked out again, so it cannot be agreed to yet. */
  pricing: boolean;
  placing: boolean;
  /** Just above the buttons. */
  notices: ReactNode;
  back: () => void;
  /** Called on each tap, before anything else. False stops the order. */
  mayPlace: () => boolean;
  onPlace: (choices: PlaceChoices) => void;
}

const UNTICKED = AGREEMENTS.map(() => false);

export function PlaceForm(props: Props): ReactNode {
  const { total, contents, pricing, placing, notices, back, mayPlace, onPlace } = props;
  const { deposit, action = "Place Order" } = props;
  const dueNow = deposit ?? total;
  const shop = useShop();
  const [picked, setPicked] = useState<PaymentMethod>();
  const [agreed, setAgreed] = useState(UNTICKED);
  const [agreedTo, setAgreedTo] = useState(contents);
  const [whatsapp, setWhatsapp] = useState(false);
  const [tried, setTried] = useState(false);
  if (agreedTo !== contents) {
    setAgreedTo(contents);
    setAgreed(UNTICKED);
    setTried(false);
  }

  const possible = shop.payment_methods.filter(
    (method) => total === 0 || !paymentObstacle(method, dueNow),
  );
  const method = possible.find((known) => known === picked) ?? possible[0];
  const unagreed = agreed.includes(false);

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!mayPlace()) return;
        setTried(true);
        event.currentTarget.querySelector<HTMLElement>("input:invalid")?.focus();
        if (method && !unagreed) onPlace({ payment_method: method, whatsapp_updates: whatsapp });
      }}
    >
      {deposit && (
        <Notice className="mb-5">
          You pay a deposit of <Price rand={deposit} /> now, and the other{" "}
          <Price rand={total - deposit} /> when the printing is done.
        </Notice>
      )}
      {total > 0 && (
        <fieldset className="mb-4 grid grid-cols-1 gap-2">
          <legend className="mb-2 font-display text-lg font-bold">Payment Method</legend>
          {shop.payment_methods.map((option) => (
            <ChoiceCard
              key={option}
              name="paymentMethod"
              value={option}
              title={
                <>
                  {PAYMENT_LABELS[option]}{" "}
                  {option === "payfast" && possible.includes(option) && (
                    <Badge tone="good">Recommended</Badge>
                  )}
                </>
              }
              description={paymentObstacle(option, dueNow) ?? HOW[option]}
              disabled={!possible.includes(option)}
              checked={option === method}
              onChange={() => {
                setPicked(option);
              }}
            />
          ))}
        </fieldset>
      )}
      {AGREEMENTS.map((wording, index) => (
        <Checkbox
          key={index}
          required
          checked={agreed[index]}
          aria-invalid={tried && !agreed[index]}
          onChange={({ target }) => {
            setAgreed(agreed.with(index, target.checked));
          }}
        >
          {wording}
        </Checkbox>
      ))}
      <div className="mt-2 border-t border-line pt-2 text-muted">
        <Checkbox
          checked={whatsapp}
          onChange={({ target }) => {
            setWhatsapp(target.checked);
          }}
        >
          Send me updates about this order on WhatsApp (optional).
        </Checkbox>
      </div>
      <div className="my-3 space-y-3">
        {tried && unagreed && (
          <Notice tone="bad">Please tick the three required boxes to place your order.</Notice>
        )}
        {!method && (
          <Notice tone="bad">
            We cannot take a payment for this order online. Please contact us.
          </Notice>
        )}
        {notices}
      </div>
      <div className="flex justify-between gap-3 max-sm:flex-col-reverse">
        <Button look="plain" busy={placing} onClick={back}>
          Back
        </Button>
        <Button type="submit" busy={pricing || placing} className="min-h-14 sm:ml-auto sm:text-lg">
          {placing ? (
            "Processing..."
          ) : (
            <span>
              {action} & Pay <Price rand={dueNow} />
            </span>
          )}
        </Button>
      </div>
    </form>
  );
}
