import { INBOX_DAYS } from "../messages/inbox.ts";
import { formatRand } from "../values/rand.ts";
import type { Policies, Shop } from "./shop.ts";

export type PolicyName = keyof Policies;

export type PolicyFacts = Pick<
  Shop,
  "name" | "collection_address" | "free_shipping_from" | "vat_number" | "files_kept_days"
>;

/** Shown under the return policy and the terms, whoever wrote them. */
export const STATUTORY_RIGHTS =
  "Nothing on this page limits your statutory rights under the Consumer Protection Act or the " +
  "Electronic Communications and Transactions Act.";

const returns = (): string => `
If something is wrong with your order, tell us and we will put it right.

# What you can return
You can return a standard product within 14 days of delivery, unused and in its original packaging, if:
- it is broken;
- we sent the wrong item; or
- it was damaged in transit.

# Custom prints
A custom print or a personalised item is made for you alone, so it cannot be returned. Your rights if it is defective, below, still apply.

# How to return something
1. Contact us with your order reference and a photo of the problem. We reply within 2 business days.
2. Pack the item in its original packaging and send it to us. You pay the return courier, unless the law says that we must.
3. We process the replacement within 3-5 business days of receiving the return, and we pay to ship it to you.

# Your rights by law
- Changing your mind: you may cancel an online order of standard products within 7 days of receiving it, without giving a reason. You pay only the direct cost of sending it back, and we refund you within 30 days. This does not apply to goods made to your specification or personalised for you.
- Defects: you may return defective goods, custom prints included, within 6 months of delivery at our risk and cost. You choose between a repair, a replacement and a refund.

# What is not a defect
A 3D print is built in layers. Fine layer lines, a seam and small differences in shade or size are part of the process. PLA softens in heat, so keep it out of hot cars, dishwashers and direct summer sun.
`;

const terms = (shop: PolicyFacts): string => `
These terms apply to everything that you order from ${shop.name} on this site. You can save or print this page for your records.

# Orders
You can review and correct your order, or leave it, until you choose Place Order. You then get a reference and a private link, where the full record of your order stays available.

# Prices
Prices are in South African rand (ZAR) and include VAT where applicable. ${shop.vat_number ? `Our VAT number is ${shop.vat_number}.` : "We are not registered for VAT, so none is charged."} The total shown before you order includes delivery, and is all that you pay.

# Payment
- Payment is required before production.
- We accept cards and instant EFT through PayFast, and bank transfer. Checkout shows which are available for your order.
- Card details are entered on PayFast's secure pages and never reach us.
- An order that is not paid by the date on its page is cancelled.

# Delivery and collection
- We prepare an order in 1-2 business days once payment is confirmed. A made-to-order product takes the lead time on its page.
- We ship nationwide, locker to locker or locker to door, in 3-5 business days from dispatch.
- Shipping is free when your goods come to ${formatRand(shop.free_shipping_from)} or more, after discounts.
- Free collection is in Bloemfontein, at ${shop.collection_address}.
- If we cannot fulfil an order within 30 days, we tell you, and you may cancel it for a full refund.

# Custom prints
Custom prints and personalised items are made to your specification, and are final and non-refundable unless they are defective. A part that you can add to your cart is printed from your file as it is, at the price shown. Any other estimate is not a price until we confirm it. You must have the right to have a model printed.

# The nature of 3D prints
Prints show fine layer lines, and their shade and size can differ slightly from the pictures. PLA softens in heat. Unless we have agreed otherwise, our prints are not made for contact with food, for children under three, or for uses where a failure could hurt someone.

# Returns and cancelling
Our Return Policy forms part of these terms. You may cancel an order of standard products within 7 days of receiving it, and return defective goods within 6 months.

# Questions and complaints
Enquiries are answered within 2 business days. If we cannot settle a complaint, you may take it to the Consumer Goods and Services Ombud or the National Consumer Commission. South African law applies.
`;

const privacy = (shop: PolicyFacts): string => `
${shop.name} is responsible for your personal information under the Protection of Personal Information Act (POPIA). We collect only what we need, and we never sell it.

# What we collect, and why
- For an order: your name, e-mail address, phone number, delivery address or locker, notes, any text, picture or model that you give us to print, and what you bought and paid. We cannot make, deliver or account for an order without them.
- For a company's invoice: its name, address, VAT number and order number.
- For a quote: your contact details, your messages, our quotations and any files that you upload.
- If you write to the number that sends our WhatsApp updates: your number, profile name and message, which this site keeps for ${INBOX_DAYS} days.
- If you write a review: its stars, words and photo, which anyone can see with your first name and initial.
- For security: your internet address, to limit abuse of the site.

# Who else sees it
- PayFast, if you pay by card or instant EFT. Your card details go to PayFast alone.
- The courier, to deliver your parcel.
- WhatsApp, if we message you there. Automatic updates are sent only if you ask for them at checkout, and you can reply STOP at any time.
- The companies that host this site and carry its e-mail, which may be outside South Africa.

Anyone who knows your order reference can see its items and progress, with your first name and initial. Your address and contact details show only through your private order link.

# What stays on your device
Your browser keeps your cart, your list of parts, what you type at checkout or in a quote request, and the links to your last 20 orders. We use no advertising or tracking cookies.

# How long we keep it
We keep records of sales for five years, as tax law requires. A checkout that never became an order is erased after 7 days, and a file that you upload but never send us after about two. Files that you do send are erased ${shop.files_kept_days.declined} days after we decline your request, ${shop.files_kept_days.unanswered} days after its last news if it never becomes an order, and ${shop.files_kept_days.finished} days after their order is closed or cancelled. A copy stays in our backups until those are replaced.

# Your rights
You may ask what we hold about you, have it corrected, object to its use, or have it deleted where the law does not require us to keep it. Use the contact details below. If your information is ever exposed, we will tell you and the Information Regulator. You may also complain to the Information Regulator yourself.
`;

/** The wording that applies until the owner writes their own, in the format of `parsePolicy`. */
export function standardPolicy(name: PolicyName, shop: PolicyFacts): string {
  return { returns, terms, privacy }[name](shop).trim();
}
