import { totalsFor } from "@lbl/domain/checkout/basket-price";
import type { BasketPrice } from "@lbl/domain/checkout/schemas";
import type { DeliveryMethod } from "@lbl/domain/delivery/methods";
import { LIMITS } from "@lbl/domain/values/limits";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Button } from "../../ui/button.tsx";
import { ChoiceCard } from "../../ui/choice-card.tsx";
import { TextArea } from "../../ui/field.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Price } from "../../ui/price.tsx";
import { FreeShippingLost } from "../basket/free-shipping-bar.tsx";
import { AddressFields, InvoiceAddress } from "./address-fields.tsx";
import { changeDraft, type Draft } from "./draft.ts";
import { LockerPicker } from "./locker-picker.tsx";
import { readBillingAddress, readDelivery } from "./read-draft.ts";
import { useStepForm } from "./step-form.ts";
import { STEP_FORM } from "./steps.ts";

interface Props {
  draft: Draft;
  price: BasketPrice;
  /** For a tax invoice. */
  asksAddress: boolean;
  /** Why this order cannot go by a method, if it cannot. */
  obstacleTo: (method: DeliveryMethod) => string | undefined;
  back: () => void;
  next: () => void;
}

export function ShippingStep(props: Props): ReactNode {
  const { draft: typed, price, asksAddress, obstacleTo, back, next } = props;
  const shop = useShop();
  // A method chosen earlier may have become impossible since, with another basket or phone number.
  const isPossible = shop.delivery_methods.some(({ id }) => id === typed.method && !obstacleTo(id));
  const draft = isPossible ? typed : { ...typed, method: "" };
  const faults =
    readDelivery(draft).error ?? (asksAddress ? readBillingAddress(draft).error : undefined);
  const { field, refused, onSubmit } = useStepForm(draft, faults, next);
  const hasGap = [draft.address, draft.city, draft.province, draft.postal_code].some(
    (text) => !text.trim(),
  );
  return (
    <form id={STEP_FORM} noValidate onSubmit={onSubmit}>
      <FreeShippingLost price={price} className="mb-5" />
      <fieldset
        data-missing={refused("method") || undefined}
        className="mb-6 grid grid-cols-1 gap-2"
      >
        <legend className="mb-2 text-sm font-bold">Shipping Method</legend>
        {shop.delivery_methods.map(({ id, title, description }) => {
          const charge = totalsFor(price, id).shipping_total;
          const obstacle = obstacleTo(id);
          return (
            <ChoiceCard
              key={id}
              name="shippingMethod"
              value={id}
              title={title}
              description={obstacle ?? description}
              disabled={obstacle !== undefined}
              aside={charge ? <Price rand={charge} /> : "FREE"}
              checked={draft.method === id}
              onChange={() => {
                changeDraft({ method: id });
              }}
            />
          );
        })}
        {refused("method") && <Notice tone="bad" title="Shipping method required" />}
      </fieldset>
      {draft.method === "locker-to-locker" && (
        <LockerPicker
          chosen={draft.locker}
          missing={refused("locker_code")}
          onChoose={(locker) => {
            changeDraft({ locker });
          }}
        />
      )}
      {draft.method === "locker-to-door" && <AddressFields field={field} />}
      {draft.method === "free-collection" && (
        <Notice title={shop.collection_address} className="mb-6">
          We will let you know when your order is ready to collect. {shop.hours}.
        </Notice>
      )}
      {asksAddress && draft.method && <InvoiceAddress field={field} />}
      <TextArea label="Order Notes (Optional)" maxLength={LIMITS.notes} {...field("notes")} />
      {refused() && draft.method === "locker-to-door" && hasGap && (
        <Notice tone="bad" className="mb-4">
          Missing information: Please fill in all required fields in the shipping information
          section.
        </Notice>
      )}
      <div className="flex flex-wrap justify-between gap-3">
        <Button look="plain" onClick={back}>
          Back
        </Button>
        <Button type="submit" className="max-sm:grow max-sm:px-3">
          Continue to Review
          <Icon name="arrow" className="size-5 max-sm:hidden" />
        </Button>
      </div>
    </form>
  );
}
