import { givenName } from "@lbl/domain/order/order";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { whatsappLink } from "@lbl/domain/values/whatsapp-link";
import { ChatBubble } from "@medusajs/icons";
import { Button } from "@medusajs/ui";
import type { ReactNode } from "react";
import { CopyButton } from "../page/copy-button";
import { TAP_TARGET } from "../page/tap-target";

/** Without a number, WhatsApp asks whose chat it is for. */
export function chatWithLink({ customer, reference, buyer_url }: OwnerOrder): string {
  const text = `Hi ${givenName(customer)}, here is your order ${reference}. You can check it and pay here: ${buyer_url}`;
  return whatsappLink(customer.phone, text);
}

export function LinkButtons({ order }: { order: OwnerOrder }): ReactNode {
  return (
    <>
      <Button asChild size="small" className={TAP_TARGET}>
        <a href={chatWithLink(order)} target="_blank" rel="noreferrer">
          <ChatBubble /> Send the link
        </a>
      </Button>
      <CopyButton text={order.buyer_url} what="link" />
    </>
  );
}
