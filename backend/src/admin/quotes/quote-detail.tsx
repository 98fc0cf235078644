import type { OwnerQuote } from "@lbl/domain/quote/owner-schemas";
import { SERVICE_TITLES } from "@lbl/domain/quote/services";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { formatPhone } from "@lbl/domain/values/phone";
import { formatRand } from "@lbl/domain/values/rand";
import { Alert, Button, clx, Container, Text } from "@medusajs/ui";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import { tellDone, tellFailed } from "../forms/outcome";
import { ContactButtons } from "../page/contact-buttons";
import { useShowDialog } from "../page/dialog";
import { PageHeading } from "../page/page-heading";
import { ROW, Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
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
  return (
    <Section title={service && service !== "other" ? SERVICE_TITLES[service] : "Request"}>
      <div className={clx(ROW, "flex flex-col gap-3 wrap-anywhere")}>
        <Text className={message ? "whitespace-pre-line" : "text-ui-fg-subtle"}>
          {message ?? "They left no message."}
        </Text>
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

async function copyLink(url: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(url);
    tellDone("Link copied");
  } catch {
    tellFailed("The link was not copied", { message: "Open its page, and copy the address." });
  }
}

function PriceSection({ quote: { custom_print: print, orders } }: Props): ReactNode {
  if (!print && orders.length === 0) return null;
  return (
    <Section
      title="Your quote"
      aside={print && <Text weight="plus">{formatRand(print.price)}</Text>}
    >
      {print && (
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
            <Button variant="secondary" className={TAP_TARGET} onClick={() => copyLink(print.url)}>
              Copy link
            </Button>
          </div>
        </div>
      )}
      {orders.map(({ reference, paid }) => (
        <Link
          key={reference}
          to={`/shop-orders/${reference}`}
          className={clx(ROW, "txt-medium block")}
        >
          Order <span className={LINK}>{reference}</span>, {paid ? "paid" : "not paid yet"}
        </Link>
      ))}
    </Section>
  );
}

export function QuoteDetail({ quote }: Props): ReactNode {
  const { name, email, phone, status, files, custom_print } = quote;
  return (
    <>
      <Container className="p-0">
        <PageHeading title={name} hint={formatDateTime(quote.created_at)}>
          <QuoteBadge status={status} />
          {status !== "paid" && (
            <Opens main={!custom_print} dialog={<PriceDialog quote={quote} />}>
              {custom_print ? "Change price" : "Send a price"}
            </Opens>
          )}
          {(status === "new" || status === "quoted") && (
            <Opens dialog={<DeclineDialog quote={quote} />}>Decline</Opens>
          )}
        </PageHeading>
      </Container>
      <div className="grid items-start gap-3 xl:grid-cols-[minmax(0,1fr)_400px]">
        <div className="flex min-w-0 flex-col gap-3">
          <PriceSection quote={quote} />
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
