import type { Shop } from "@lbl/domain/content/shop";
import { DELIVERY_WORDING } from "@lbl/domain/delivery/methods";
import type { Delivery, StreetAddress } from "@lbl/domain/delivery/schemas";
import type { Company } from "@lbl/domain/order/company";
import { companyLines } from "@lbl/domain/order/company-wording";
import type { Customer } from "@lbl/domain/order/schemas";
import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";

interface Props {
  customer: Customer;
  delivery: Delivery | undefined;
  company?: Company | null;
  billing?: StreetAddress | null;
  notes: string | null;
}

function Block({ title, lines }: { title: string; lines: (string | undefined)[] }): ReactNode {
  return (
    <div>
      <h3 className="mb-1 text-lg">{title}</h3>
      {lines.filter(Boolean).map((line, index) => (
        <p key={index} className="whitespace-pre-line text-muted">
          {line}
        </p>
      ))}
    </div>
  );
}

function streetLines(place: StreetAddress): (string | undefined)[] {
  return [place.address, place.suburb, `${place.city}, ${place.province}, ${place.postal_code}`];
}

function destination(delivery: Delivery, shop: Shop): (string | undefined)[] {
  switch (delivery.method) {
    case "free-collection":
      return [shop.collection_address, shop.hours];
    case "locker-to-locker":
      return [delivery.locker.name, delivery.locker.address];
    case "locker-to-door":
      return streetLines(delivery);
  }
}

/** Who an order is for, and where it goes. */
export function OrderDetails({ customer, company, delivery, billing, notes }: Props): ReactNode {
  const shop = useShop();
  return (
    <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
      <Block
        title="Customer"
        lines={[
          `${customer.first_name} ${customer.last_name}`.trim(),
          customer.email,
          customer.phone,
        ]}
      />
      {delivery && (
        <Block
          title={DELIVERY_WORDING[delivery.method].title}
          lines={destination(delivery, shop)}
        />
      )}
      {company && <Block title="Invoice To" lines={companyLines(company)} />}
      {billing && <Block title="Invoice Address" lines={streetLines(billing)} />}
      {notes?.trim() && <Block title="Order Notes" lines={[notes]} />}
    </div>
  );
}
