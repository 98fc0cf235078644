import { DELIVERY_WORDING } from "@lbl/domain/delivery/methods";
import type { Delivery, StreetAddress } from "@lbl/domain/delivery/schemas";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatPhone } from "@lbl/domain/values/phone";
import { Button, clx, Text } from "@medusajs/ui";
import type { ReactElement, ReactNode } from "react";
import { ContactButtons } from "../../page/contact-buttons";
import { useShowDialog } from "../../page/dialog";
import { ROW, Section } from "../../page/section";
import { TAP_TARGET } from "../../page/tap-target";
import { ContactDialog } from "../dialogs/contact-dialog";
import { DeliveryDialog } from "../dialogs/delivery-dialog";

function EditButton({ label, dialog }: { label: string; dialog: ReactElement }): ReactNode {
  const show = useShowDialog();
  return (
    <Button
      variant="transparent"
      aria-label={label}
      className={clx(TAP_TARGET, "text-ui-fg-interactive -me-3")}
      onClick={() => show(dialog)}
    >
      Edit
    </Button>
  );
}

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
  const edit = <EditButton label="Edit contact details" dialog={<ContactDialog order={order} />} />;
  return (
    <Section title="Customer" aside={!order.final && !order.erased_at && edit}>
      <div className={clx(ROW, "wrap-anywhere")}>
        <Text weight="plus">{order.customer_name}</Text>
        <Text>{formatPhone(phone)}</Text>
        <Text>{email}</Text>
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
    </Section>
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
  const edit = <EditButton label="Edit delivery" dialog={<DeliveryDialog order={order} />} />;
  return (
    <Section title="Delivery" aside={!order.final && !order.erased_at && edit}>
      <DeliveryDetails order={order} />
    </Section>
  );
}
