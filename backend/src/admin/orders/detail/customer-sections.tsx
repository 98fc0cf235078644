import { DELIVERY_WORDING } from "@lbl/domain/delivery/methods";
import type { Delivery, StreetAddress } from "@lbl/domain/delivery/schemas";
import { companyLines } from "@lbl/domain/order/company-wording";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { quotePagePath } from "@lbl/domain/quote/links";
import { quotationName } from "@lbl/domain/quote/story";
import { formatPhone } from "@lbl/domain/values/phone";
import { clx, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { AsideButton } from "../../page/aside-button";
import { ContactButtons } from "../../page/contact-buttons";
import { Fold, ROW, Section } from "../../page/section";
import { TEXT_LINK } from "../../print-queue/model-links";
import { ContactDialog } from "../dialogs/contact-dialog";
import { DeliveryDialog } from "../dialogs/delivery-dialog";
import { describeDestination } from "../wording";

function streetLines(place: StreetAddress): (string | undefined)[] {
  return [place.address, place.suburb, `${place.city} ${place.postal_code}`, place.province];
}

export function CustomerSection({ order }: { order: OwnerOrder }): ReactNode {
  const { email, phone } = order.customer;
  if (order.erased_at) {
    return (
      <Section title="Customer">
        <Text className={ROW}>Their details were erased at their request.</Text>
      </Section>
    );
  }
  const edit = (
    <AsideButton label="Edit contact details" dialog={<ContactDialog order={order} />}>
      Edit
    </AsideButton>
  );
  return (
    <Fold title="Customer" summary={formatPhone(phone) || email} aside={!order.final && edit}>
      <div className={clx(ROW, "wrap-anywhere")}>
        <Text weight="plus">{order.customer_name}</Text>
        <Text>{formatPhone(phone)}</Text>
        <Text>{email}</Text>
        {order.company && (
          <Text size="small" className="text-ui-fg-subtle mt-1 whitespace-pre-line">
            Invoice to {companyLines(order.company).join("\n")}
          </Text>
        )}
        {order.quotation && (
          <Link to={quotePagePath(order.quotation.id)} className={TEXT_LINK}>
            Quotation {quotationName(order.quotation)}
          </Link>
        )}
        {order.billing_address && (
          <Text size="small" className="text-ui-fg-subtle">
            Invoice to {streetLines(order.billing_address).filter(Boolean).join(", ")}
          </Text>
        )}
        {order.whatsapp_updates && (
          <Text size="small" className="text-ui-fg-subtle">
            Asked for updates on WhatsApp.
          </Text>
        )}
        <ContactButtons
          {...{ email, phone }}
          subject={order.reference}
          whatsappUrl={phone && order.whatsapp_url}
        />
      </div>
    </Fold>
  );
}

export function addressLines(delivery: Delivery): (string | undefined)[] {
  if (delivery.method === "free-collection") return [];
  if (delivery.method === "locker-to-locker") {
    const { name, code, address } = delivery.locker;
    return [`${name} (${code})`, address];
  }
  return streetLines(delivery);
}

export function DeliveryDetails({ order }: { order: OwnerOrder }): ReactNode {
  if (order.left_to_buyer === "delivery")
    return <Text className={ROW}>The buyer has yet to choose.</Text>;
  return (
    <div className={clx(ROW, "wrap-anywhere")}>
      <Text weight="plus">{DELIVERY_WORDING[order.delivery.method].title}</Text>
      <Text className="whitespace-pre-line">
        {!order.erased_at && addressLines(order.delivery).filter(Boolean).join("\n")}
      </Text>
      {order.waybill_number && <Text className="mt-2">Waybill {order.waybill_number}</Text>}
    </div>
  );
}

export function DeliverySection({ order }: { order: OwnerOrder }): ReactNode {
  const edit = (
    <AsideButton label="Edit delivery" dialog={<DeliveryDialog order={order} />}>
      Edit
    </AsideButton>
  );
  return (
    <Fold
      title="Delivery"
      summary={describeDestination(order)}
      aside={!order.final && !order.erased_at && edit}
    >
      <DeliveryDetails order={order} />
    </Fold>
  );
}
