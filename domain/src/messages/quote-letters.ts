import { describeChoice } from "../line/choice.ts";
import { lineCents } from "../line/line.ts";
import type { QuoteNews } from "../quote/news.ts";
import type { OwnerQuote, QuoteFile } from "../quote/owner-schemas.ts";
import { longDate, termsOf } from "../quote/quotation-terms.ts";
import { SERVICE_TITLES } from "../quote/services.ts";
import { quotationName, type Revision } from "../quote/story.ts";
import { describeChoices, formatSize } from "../quote/wording.ts";
import { formatPhone } from "../values/phone.ts";
import { formatCents, formatRand } from "../values/rand.ts";
import type { Block, Letter, Row } from "./email-layout.ts";

type Print = NonNullable<OwnerQuote["custom_print"]>;

const say = (...paragraphs: (string | null | undefined | false)[]): Block[] =>
  paragraphs.flatMap((paragraph) => (paragraph ? [{ paragraph }] : []));

function fileRow(file: QuoteFile): Row {
  if (!file.estimate) return [file.name, "Not measured"];
  const { size_mm, price } = file.estimate;
  return [`${file.name} (${describeChoices(file)}, ${formatSize(size_mm)})`, formatRand(price)];
}

function newQuoteLetter(quote: OwnerQuote, pageUrl: string): Letter {
  const { name, email, phone, service, message, files, estimate_total, gallery_model } = quote;
  const rows: Row[] = [
    ["Name", name],
    ["E-mail", email],
  ];
  if (phone) rows.push(["Phone", formatPhone(phone)]);
  if (service) rows.push(["Service", SERVICE_TITLES[service]]);
  const total: Row | undefined =
    estimate_total === null ? undefined : ["Estimate", formatRand(estimate_total)];
  return {
    subject: `New quote request from ${name}`,
    heading: "You have a quote request",
    blocks: [
      { title: "From", rows },
      ...say(
        message && `Their message:\n${message}`,
        gallery_model && `From the gallery: ${gallery_model.title}\n${gallery_model.link}`,
        quote.licence_warning,
      ),
      ...(files.length > 0 ? [{ title: "Files", rows: files.map(fileRow), total }] : []),
      { button: "Open the request", url: pageUrl },
    ],
  };
}

/** Anyone can type anyone's address into the form, so this repeats nothing that was typed. */
function receiptLetter({ files, estimate_total, gallery_model }: OwnerQuote): Letter {
  const sent = files.length === 1 ? " and your file" : ` and your ${files.length} files`;
  return {
    subject: "We have your quote request",
    heading: "Thank you for your request",
    blocks: say(
      `We have your request${files.length > 0 ? sent : ""}. We'll get back to you as soon as possible.`,
      gallery_model && `You asked about ${gallery_model.title}.`,
      estimate_total !== null &&
        `The estimate came to ${formatRand(estimate_total)}. We check every print and confirm the price before you pay anything.`,
      "To add anything, reply to this e-mail. If you did not ask for a quote, you can ignore it.",
    ),
  };
}

function pricedLetter(name: string, print: Print, note?: string): Letter {
  const price = formatRand(print.price);
  return {
    subject: `Your quote for ${print.name}: ${price}`,
    heading: "Your quote is ready",
    blocks: [
      ...say(`Hi ${name},`, note),
      { title: "Your quote", rows: [], total: [print.name, price] },
      ...say(print.description, "You choose collection or delivery when you order."),
      { button: "See the quote and order", url: print.url },
    ],
  };
}

/** For the owner. */
export function ownersQuoteLetter(news: QuoteNews, quote: OwnerQuote, pageUrl: string): Letter {
  const number = quote.quotation?.number;
  const open = { button: "Open the request", url: pageUrl };
  if (news.kind === "quote_change_asked") {
    const files = news.files === 1 ? "They sent 1 new file." : `They sent ${news.files} new files.`;
    return {
      subject: `${quote.name} asks for a change to ${number}`,
      heading: "A change is asked for",
      blocks: [...say(`Their message:\n${news.note}`, news.files > 0 && files), open],
    };
  }
  if (news.kind !== "quote_turned_down") return newQuoteLetter(quote, pageUrl);
  return {
    subject: `${quote.name} declined ${number}`,
    heading: "A quotation was declined",
    blocks: [...say(news.note ? `Their reason:\n${news.note}` : "They gave no reason."), open],
  };
}

function quotationLetter(name: string, revision: Revision, url: string): Letter {
  const { lines, total, vat_cents, message } = revision;
  const rows = lines.map((line): Row => {
    const choice = describeChoice(line.choice);
    return [
      `${line.quantity} x ${line.title}${choice && ` (${choice})`}`,
      formatCents(lineCents(line)),
    ];
  });
  const vat = vat_cents ? ` (with ${formatCents(vat_cents)} VAT)` : "";
  return {
    subject: `Quotation ${quotationName(revision)}: ${formatRand(total)}`,
    heading: revision.revision > 1 ? "Your revised quotation" : "Your quotation",
    blocks: [
      ...say(`Hi ${name},`, message),
      { title: quotationName(revision), rows, total: [`Total${vat}`, formatRand(total)] },
      ...say(Object.values(termsOf(revision)).join(" ")),
      { button: "See the quotation", url },
    ],
  };
}

/** Null when the news has been overtaken: another price, or another answer. */
export function visitorLetter(
  news: QuoteNews,
  quote: OwnerQuote,
  latest?: Revision,
): Letter | null {
  switch (news.kind) {
    case "quote_change_asked":
    case "quote_turned_down":
      return null;
    case "quote_sent":
      return latest?.revision === news.revision && quote.quotation?.state === "open"
        ? quotationLetter(quote.name, latest, quote.quotation.url)
        : null;
    case "quote_requested":
      return receiptLetter(quote);
    case "quote_priced":
      return quote.status === "quoted" && quote.custom_print?.price === news.price
        ? pricedLetter(quote.name, quote.custom_print, news.note)
        : null;
    case "quote_declined":
      if (quote.status !== "declined") return null;
      return {
        subject: "About your quote request",
        heading: "We can't take this one on",
        blocks: say(
          `Hi ${quote.name},`,
          "Thank you for asking. We are sorry that we can't print this for you.",
          news.note,
        ),
      };
  }
}

/** What the owner's WhatsApp opens with. */
export function quoteChat(
  { name, custom_print: print, quotation }: Pick<OwnerQuote, "name" | "custom_print" | "quotation">,
  shopName: string,
): string {
  const greeting = `Hi ${name}, this is ${shopName} about your quote request.`;
  if (quotation?.state === "open") {
    const { total, valid_until, url } = quotation;
    return `${greeting} Quotation ${quotationName(quotation)} comes to ${formatRand(total)}, and is open until ${longDate(valid_until)}. You can see and accept it here: ${url}`;
  }
  if (!print) return greeting;
  return `${greeting} ${print.name} comes to ${formatRand(print.price)}. You can order it here: ${print.url}`;
}
