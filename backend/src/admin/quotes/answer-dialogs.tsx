import {
  declineQuoteRequest,
  type OwnerQuote,
  priceQuoteRequest,
} from "@lbl/domain/quote/owner-schemas";
import { suggestPrint } from "@lbl/domain/quote/quoted-print";
import { formatRand, plainAmount } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { callAdmin } from "../admin-api";
import { AmountField, ParagraphsField, SwitchField, TextField } from "../forms/fields";
import { tellDone } from "../forms/outcome";
import { RecordedNotice } from "../forms/recorded-notice";
import { useRequestForm } from "../orders/dialogs/request-form";
import { ConfirmDialog, FormDialog } from "../page/dialog";
import { useAnswer } from "./quote-queries";

interface Props {
  quote: OwnerQuote;
}

/** Phones allow a new tab only during the tap itself, so it is opened first and steered later. */
async function inWhatsapp(answering: () => Promise<OwnerQuote>): Promise<void> {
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
    send_email: true,
    whatsapp: false,
  });
  const [byEmail, byWhatsapp] = form.watch(["send_email", "whatsapp"]);
  return (
    <FormDialog
      form={form}
      title="Send a price"
      description={`${quote.name} gets a private link to order it.`}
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
      <SwitchField name="send_email" label="E-mail the link" />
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
  const form = useRequestForm(declineQuoteRequest, { note: "", send_email: true });
  return (
    <FormDialog
      form={form}
      danger
      title="Decline this request?"
      description={
        quote.custom_print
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
      <SwitchField name="send_email" label="Tell them by e-mail" />
      {form.watch("send_email") && <ParagraphsField name="note" label="Reason" optional rows={3} />}
      <RecordedNotice recorded={recorded} next="Decline again to answer as it is here now." />
    </FormDialog>
  );
}

export function DeleteDialog({ quote }: Props): ReactNode {
  const navigate = useNavigate();
  const kept = quote.custom_print ? " Its custom print and orders stay, without the files." : "";
  return (
    <ConfirmDialog
      danger
      title="Delete this request?"
      description={`Its message, files and e-mails go for good.${kept}`}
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
