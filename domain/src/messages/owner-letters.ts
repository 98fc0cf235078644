import { ledgerOf } from "../money/ledger.ts";
import { askedBy, PAYMENT_LABELS } from "../money/payment-method.ts";
import { companyLines } from "../order/company-wording.ts";
import { buyerName, fullName, type Order } from "../order/order.ts";
import { describeHold, isLargeUnpaid } from "../order/unpaid-hold.ts";
import type { Settings } from "../platform/settings.ts";
import { formatPhone } from "../values/phone.ts";
import { formatRand } from "../values/rand.ts";
import type { Letter } from "./email-layout.ts";
import { deliveryBlock, itemsBlock } from "./order-summary.ts";
import type { OwnerAlert } from "./owner-alert.ts";

export function newOrderLetter(order: Order, shop: Settings, dashboardUrl: string): Letter {
  const { reference, customer, company, quotation, notes } = order;
  const paid = ledgerOf(order).paid ? "paid" : "not paid yet";
  const isLarge = isLargeUnpaid(order, shop.unpaid_units_limit);
  return {
    subject: `New order ${reference}: ${formatRand(order.totals.total)} from ${buyerName(order)}`,
    heading: isLarge ? "You have a large new order" : "You have a new order",
    blocks: [
      ...(quotation ? [{ paragraph: `They accepted quotation ${quotation.number}.` }] : []),
      ...(isLarge ? [{ paragraph: describeHold(order) }] : []),
      itemsBlock(order),
      {
        title: "Customer",
        rows: [
          ["Name", fullName(customer)],
          ["Phone", formatPhone(customer.phone)],
          ["E-mail", customer.email],
          ["Payment", `${PAYMENT_LABELS[askedBy(order.payment_method)]}, ${paid}`],
        ],
      },
      ...(company ? [{ paragraph: `Invoice to:\n${companyLines(company).join("\n")}` }] : []),
      deliveryBlock(order, shop),
      ...(notes ? [{ paragraph: `Their notes:\n${notes}` }] : []),
      { button: "Open the order", url: `${dashboardUrl}/shop-orders/${reference}` },
    ],
  };
}

export function alertLetter(alert: OwnerAlert, dashboardUrl: string): Letter {
  if (alert.kind === "password_reset") {
    return {
      subject: "Reset your dashboard password",
      heading: "Reset your password",
      blocks: [
        { paragraph: "This link works once, for 15 minutes." },
        { button: "Choose a new password", url: alert.url },
        { paragraph: "If you did not ask for it, ignore this e-mail. Your password is unchanged." },
      ],
    };
  }
  if (alert.kind === "backups_failing") {
    return {
      subject: alert.title?.replace(/\.$/, "") ?? "Your shop is not being backed up",
      heading: "Backups are failing",
      blocks: [
        { paragraph: alert.trouble },
        { paragraph: "The shop is still open. On its server, lbl-shop doctor says what to fix." },
      ],
    };
  }
  return {
    subject: "Your shop's bank details were changed",
    heading: "Your bank details were changed",
    blocks: [
      { paragraph: "The account that buyers pay into has been changed in the dashboard." },
      { paragraph: "If that was not you, change your password and put the details right at once." },
      { button: "Check the bank details", url: `${dashboardUrl}/shop-settings#bank` },
    ],
  };
}
