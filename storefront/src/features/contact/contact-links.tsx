import type { ReactNode } from "react";
import { useShop } from "../../api/shop-context.ts";
import { Icon, type IconName } from "../../ui/icon.tsx";

/** Whichever of e-mail, phone and WhatsApp the owner has set. */
export function ContactLinks(): ReactNode {
  const { email, phone, whatsapp_url } = useShop();
  const link = (icon: IconName, href: string, text: string): ReactNode => (
    <a
      href={href}
      rel="noreferrer"
      className="flex w-fit max-w-full items-center gap-2.5 py-1.5 hover:underline"
    >
      <Icon name={icon} />
      <span className="min-w-0">{text}</span>
    </a>
  );
  return (
    <address className="not-italic">
      {email && link("mail", `mailto:${email}`, email)}
      {phone && link("phone", `tel:${phone.replace(/[^\d+]/g, "")}`, phone)}
      {whatsapp_url && link("chat", whatsapp_url, "Chat on WhatsApp")}
    </address>
  );
}
