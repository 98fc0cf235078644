import {
  declineQuoteRequest,
  type OwnerQuote,
  priceQuoteRequest,
  takeDownRequest,
} from "@lbl/domain/quote/owner-schemas";
import { quotationFormPath } from "@lbl/domain/quote/links";
import { suggestPrint } from "@lbl/domain/quote/quoted-print";
import { formatRand, plainAmount } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { callAdmin } from "../admin-api";
import { AmountField, ParagraphsField, SwitchField, TextField } from "../forms/fields";
import { tellDone } from "../forms/outcome";
import { RecordedNotice } from "../forms/recorded-notice";
import { useOnce } from "../forms/use-once";
import { useRequestForm } from "../orders/dialogs/request-form";
import { ConfirmDialog, FormDialog } from "../page/dialog";
import { useAnswer } from "./quote-queries";

interface Props {
  quote: OwnerQuote;
}

/** Phones allow a new tab only during the tap itself, so it is opened first and steered later. */
export async function inWhatsapp(answering: () => Promise<OwnerQuote>): Promise<void> {
  const tab = window.open();
  if (tab) tab.opener = null;
  try {
    const { whatsapp_url } = await answering();
    if (whatsapp_url) tab?.location.replace(whatsapp_url);
  } catch (error) {
    tab?.close();
    throw error;
  }
}

function priceHint({ estimate_total, files }: OwnerQuote): string {
  const scope = "For the whole job, without delivery.";
  if (estimate_total === null) return scope;
  const partly = files.some(({ estimate }) => !estimate) ? ", for the measured files" : "";
  return `${scope} The estimate was ${formatRand(estimate_total)}${partly}.`;
}

export function PriceDialog({ quote }: Props): ReactNode {
  const { answer, recorded } = useAnswer(quote, "price");
  const { name, description } = quote.custom_print ?? suggestPrint(quote);
  const price = quote.custom_print?.price ?? quote.estimate_total;
  const form = useRequestForm(priceQuoteRequest, {
    price: price === null ? "" : plainAmount(price),
    name,
    description,
    note: "",
    send_email: quote.email !== "",
    whatsapp: quote.email === "" && quote.phone !== null,
  });
  const [byEmail, byWhatsapp] = form.watch(["send_email", "whatsapp"]);
  return (
    <FormDialog
      form={form}
      title="Send a price"
      description={`${quote.name} gets a private link to order it.${quote.quotation ? ` It replaces ${quote.quotation.number}.` : ""}`}
      confirm={byEmail || byWhatsapp ? "Send quote" : "Save"}
      failure="The quote was not sent."
      send={async ({ whatsapp, ...body }) => {
        await (whatsapp ? inWhatsapp(() => answer(body)) : answer(body));
        tellDone(body.send_email ? "Quote sent" : "Price saved");
      }}
    >
      <AmountField name="price" label="Price" hint={priceHint(quote)} />
      <TextField name="name" label="Name of the print" />
      <ParagraphsField name="description" label="Description" optional rows={2} />
      {quote.email && <SwitchField name="send_email" label="E-mail the link" />}
      {byEmail && <ParagraphsField name="note" label="Note in the e-mail" optional rows={2} />}
      {quote.phone && <SwitchField name="whatsapp" label="Open WhatsApp with the link" />}
      <RecordedNotice
        recorded={recorded}
        next="Go on to replace that price. Its link stays the same."
      />
    </FormDialog>
  );
}

export function DeclineDialog({ quote }: Props): ReactNode {
  const { answer, recorded } = useAnswer(quote, "decline");
  const form = useRequestForm(declineQuoteRequest, { note: "", send_email: quote.email !== "" });
  return (
    <FormDialog
      form={form}
      danger
      title="Decline this request?"
      description={
        quote.status === "quoted"
          ? "The link that you sent stops working."
          : "You can still price it later."
      }
      confirm="Decline"
      failure="The request was not declined."
      send={async (body) => {
        await answer(body);
        tellDone("Request declined");
      }}
    >
      {quote.email && <SwitchField name="send_email" label="Tell them by e-mail" />}
      {form.watch("send_email") && <ParagraphsField name="note" label="Reason" optional rows={3} />}
      <RecordedNotice recorded={recorded} next="Decline again to answer as it is here now." />
    </FormDialog>
  );
}

export function DeleteDialog({ quote }: Props): ReactNode {
  const navigate = useNavigate();
  const ordered =
    quote.orders.length > 0
      ? " Its order stays, and keeps the files of its lines for the usual days."
      : "";
  const kept = quote.custom_print
    ? " Its custom print and orders stay, without the files."
    : ordered;
  return (
    <ConfirmDialog
      danger
      title="Delete this request?"
      description={`Its messages, files, quotations and e-mails go for good.${kept}`}
      confirm="Delete"
      failure="The request was not deleted."
      send={async () => {
        await callAdmin("DELETE /admin/shop/quotes/:id", { id: quote.id });
        tellDone("Request deleted");
        await navigate("/quotes", { replace: true });
      }}
    />
  );
}

/** For a request that came by phone. It leads straight on to the quotation. */
export function TakeDownDialog(): ReactNode {
  const navigate = useNavigate();
  const { send, recorded } = useOnce<{ quote: OwnerQuote }>();
  const form = useRequestForm(takeDownRequest, { name: "", phone: "", email: "", message: "" });
  return (
    <FormDialog
      form={form}
      title="New quotation"
      description="Who is it for? Its lines come next."
      confirm="Next"
      failure="The request was not confirmed."
      send={async (body) => {
        const { quote } = await send((request_id) =>
          callAdmin("POST /admin/shop/quotes", { body: { ...body, request_id } }),
        );
        await navigate(quotationFormPath(quote.id));
      }}
    >
      <TextField name="name" label="Name" />
      <TextField name="phone" label="Phone" type="tel" optional />
      <TextField name="email" label="E-mail" type="email" optional />
      <ParagraphsField name="message" label="What they asked for" optional rows={2} />
      <RecordedNotice recorded={recorded} next="It is in the list. Go on only to add another." />
    </FormDialog>
  );
}
