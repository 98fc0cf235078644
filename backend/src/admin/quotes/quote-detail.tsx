import { quotationFormPath } from "@lbl/domain/quote/links";
import type { OwnerQuote } from "@lbl/domain/quote/owner-schemas";
import { SERVICE_TITLES } from "@lbl/domain/quote/services";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { formatPhone } from "@lbl/domain/values/phone";
import { formatRand } from "@lbl/domain/values/rand";
import { Alert, Button, clx, Container, Text } from "@medusajs/ui";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import { ContactButtons } from "../page/contact-buttons";
import { CopyButton } from "../page/copy-button";
import { useShowDialog } from "../page/dialog";
import { PageHeading } from "../page/page-heading";
import { ROW, Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { QuotationSection, StorySection } from "../quotations/quotation-sections";
import { DeclineDialog, DeleteDialog, PriceDialog } from "./answer-dialogs";
import { FilesSection } from "./files-section";
import { QuoteBadge } from "./quote-rows";

interface Props {
  quote: OwnerQuote;
}

const LINK = "text-ui-fg-interactive underline";

function Opens(props: { dialog: ReactElement; main?: boolean; children: string }): ReactNode {
  const show = useShowDialog();
  return (
    <Button
      variant={props.main ? "primary" : "secondary"}
      className={TAP_TARGET}
      onClick={() => show(props.dialog)}
    >
      {props.children}
    </Button>
  );
}

function RequestSection({ quote }: Props): ReactNode {
  const { service, message, gallery_model: model, licence_warning } = quote;
  // The story has the message.
  const isTold = quote.story.length > 1;
  if (isTold && !model && !service) return null;
  return (
    <Section title={service && service !== "other" ? SERVICE_TITLES[service] : "Request"}>
      <div className={clx(ROW, "flex flex-col gap-3 wrap-anywhere empty:hidden")}>
        {!isTold && (
          <Text className={message ? "whitespace-pre-line" : "text-ui-fg-subtle"}>
            {message ?? "They left no message."}
          </Text>
        )}
        {model && (
          <Text>
            From the gallery:{" "}
            <a href={model.link} target="_blank" rel="noreferrer" className={LINK}>
              {model.title}
            </a>{" "}
            by {model.designer}
            {model.licence && ` (${model.licence})`}
          </Text>
        )}
        {licence_warning && <Alert variant="warning">{licence_warning}</Alert>}
      </div>
    </Section>
  );
}

function PriceSection({ quote: { custom_print: print } }: Props): ReactNode {
  if (!print) return null;
  return (
    <Section title="Your quote" aside={<Text weight="plus">{formatRand(print.price)}</Text>}>
      <div className={clx(ROW, "wrap-anywhere")}>
        <Text weight="plus">{print.name}</Text>
        <Text size="small" className="text-ui-fg-subtle">
          Custom print {print.id}
        </Text>
        <div className="mt-3 grid grid-cols-2 gap-2 *:w-full">
          <Button asChild variant="secondary" className={TAP_TARGET}>
            <a href={print.url} target="_blank" rel="noreferrer">
              View page
            </a>
          </Button>
          <CopyButton text={print.url} what="link" />
        </div>
      </div>
    </Section>
  );
}

export function QuoteDetail({ quote }: Props): ReactNode {
  const { name, email, phone, status, files, custom_print, quotation } = quote;
  const isSettled = status === "paid" || status === "accepted";
  return (
    <>
      <Container className="p-0">
        <PageHeading title={name} hint={formatDateTime(quote.created_at)}>
          <QuoteBadge status={status} />
          {!isSettled && (
            <Opens main={!custom_print && !quotation} dialog={<PriceDialog quote={quote} />}>
              {custom_print ? "Change price" : "Send a price"}
            </Opens>
          )}
          {!isSettled && (
            <Button
              asChild
              variant={quotation && status === "new" ? "primary" : "secondary"}
              className={TAP_TARGET}
            >
              <Link to={quotationFormPath(quote.id)}>
                {quotation ? "Revise" : "Write a quotation"}
              </Link>
            </Button>
          )}
          {(status === "new" || status === "quoted") && (
            <Opens dialog={<DeclineDialog quote={quote} />}>Decline</Opens>
          )}
        </PageHeading>
      </Container>
      <div className="grid items-start gap-3 xl:grid-cols-[minmax(0,1fr)_400px]">
        <div className="flex min-w-0 flex-col gap-3">
          <PriceSection quote={quote} />
          {quotation && <QuotationSection quotation={quotation} />}
          <StorySection quote={quote} />
          <RequestSection quote={quote} />
          {files.length > 0 && <FilesSection files={files} />}
        </div>
        <div className="flex min-w-0 flex-col gap-3">
          <Section title="Contact">
            <div className={clx(ROW, "wrap-anywhere")}>
              {phone && <Text>{formatPhone(phone)}</Text>}
              <Text>{email}</Text>
              <ContactButtons
                {...{ email, phone }}
                subject="Your quote request"
                whatsappUrl={quote.whatsapp_url}
              />
            </div>
          </Section>
          <Opens dialog={<DeleteDialog quote={quote} />}>Delete request</Opens>
        </div>
      </div>
    </>
  );
}
