import { ChatBubble, Envelope, Phone } from "@medusajs/icons";
import { Button, clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { TAP_TARGET } from "./tap-target";

interface Props {
  email: string;
  subject: string;
  phone: string | null;
  whatsappUrl: string | null;
}

/** The ways to reach a customer that are known. */
export function ContactButtons({ email, subject, phone, whatsappUrl }: Props): ReactNode {
  const mailbox = encodeURIComponent(email).replace("%40", "@");
  const mailto = `mailto:${mailbox}?subject=${encodeURIComponent(subject)}`;
  const ways = [
    { label: "Call", icon: <Phone />, href: phone && `tel:${phone}` },
    { label: "WhatsApp", icon: <ChatBubble />, href: whatsappUrl, target: "_blank" },
    { label: "E-mail", icon: <Envelope />, href: email && mailto },
  ];
  return (
    <div className="mt-3 flex gap-2 empty:hidden">
      {ways.map(
        ({ label, icon, href, target }) =>
          href && (
            <Button key={label} asChild variant="secondary" className={clx(TAP_TARGET, "grow")}>
              <a href={href} target={target} rel="noreferrer">
                {icon} {label}
              </a>
            </Button>
          ),
      )}
    </div>
  );
}
