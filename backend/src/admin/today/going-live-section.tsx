import type { GoingLiveStep } from "@lbl/domain/platform/going-live";
import type { Today } from "@lbl/domain/today/schemas";
import { Badge } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Section } from "../page/section";
import { GoTo, ToDo } from "./to-do";

const STEPS: Record<GoingLiveStep, { title: string; detail: string; page?: string }> = {
  live_mode: {
    title: "Start a live shop",
    detail:
      "This is a demo. Set SHOP_MODE=live and a new DATA_DIR. Then lbl-shop carry-over brings your own settings and products along.",
  },
  address: {
    title: "Give it a secure address",
    detail: "Set PUBLIC_URL to the https:// address that shoppers will use.",
  },
  contact: {
    title: "Enter your contact details",
    detail: "Shoppers need a phone number and an e-mail address.",
    page: "/shop-settings#contact",
  },
  legal_details: {
    title: "Say who runs the shop",
    detail: "An online shop must show its legal name and status.",
    page: "/shop-settings#shop",
  },
  payment: {
    title: "Set up a way to pay",
    detail: "Enter your bank details for transfers. For cards, set the three PAYFAST_ settings.",
    page: "/shop-settings#bank",
  },
  email: {
    title: "Connect a mail server",
    detail: "Set SMTP_URL. Until then, buyers get no e-mails, and you cannot get a password reset.",
  },
  off_site: {
    title: "Keep backups off the server",
    detail:
      "Set BACKUP_PASSPHRASE and the BACKUP_S3_ settings, and keep them somewhere else too. This is done once the first copy has gone.",
  },
  move_in: {
    title: "Move in from the old site",
    detail: "Bring its products, orders and links along, before you add any by hand.",
    page: "/move-in",
  },
  product: {
    title: "Add your first product",
    detail: "It is on sale as soon as you save it.",
    page: "/shop-products/new",
  },
};

export function GoingLiveSection({ steps }: { steps: Today["going_live"] }): ReactNode {
  const left = steps.filter(({ done }) => !done).map(({ step }) => STEPS[step]);
  if (left.length === 0) return null;
  const progress = (
    <Badge size="xsmall">
      {steps.length - left.length} of {steps.length} done
    </Badge>
  );
  return (
    <Section title="Going live" aside={progress}>
      <ol className="divide-y">
        {left.map(({ title, detail, page }) => (
          <ToDo key={title} title={title} detail={detail}>
            {page && <GoTo to={page}>Open</GoTo>}
          </ToDo>
        ))}
      </ol>
    </Section>
  );
}
