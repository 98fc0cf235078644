import type { CounterOffer } from "@lbl/domain/counter/schemas";
import { lineCents } from "@lbl/domain/line/line";
import { type QuotationDraft, quotationRequest } from "@lbl/domain/quotation/owner-schemas";
import { quotePagePath } from "@lbl/domain/quote/links";
import type { OwnerQuote } from "@lbl/domain/quote/owner-schemas";
import { formatCents } from "@lbl/domain/values/rand";
import { Alert, Button, clx, Text } from "@medusajs/ui";
import { type ReactNode, type SetStateAction, useState } from "react";
import { useForm, useWatch } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import { ApiError } from "../admin-api";
import { blankLine, type DraftLine, itemOf, withLine, withOneMore } from "../counter/draft-line";
import { LineDialog } from "../counter/line-dialog";
import { LineEditor } from "../counter/line-editor";
import { OfferGrid } from "../counter/offer-grid";
import { CountField, MeasureField, ParagraphsField, SwitchField, TextField } from "../forms/fields";
import { FormSection } from "../forms/form-section";
import { tellDone } from "../forms/outcome";
import { PageForm } from "../forms/page-form";
import { RecordedNotice } from "../forms/recorded-notice";
import { FINISHED, SaveBar } from "../forms/save-bar";
import { newId } from "../forms/use-once";
import { schemaResolver, showFailure, typedCount } from "../forms/validation";
import { useShowDialog } from "../page/dialog";
import { ROW, Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { inWhatsapp } from "../quotes/answer-dialogs";
import { useSendQuotation } from "../quotes/quote-queries";

interface Props {
  quote: OwnerQuote;
  draft: QuotationDraft;
  offers: CounterOffer[];
  materials: string[];
}

type Values = Record<"deposit_percent" | "valid_days" | "lead_days" | "company" | "note", string> &
  Record<"send_email" | "whatsapp", boolean> & { draft_lines: DraftLine[] };

function toBody({ draft_lines, whatsapp: _chat, ...values }: Values) {
  return {
    ...values,
    lines: draft_lines.map((line) => ({ ...itemOf(line), unit_price: line.unit_price })),
    deposit_percent: values.deposit_percent.replace("%", "").trim() || 0,
    valid_days: typedCount(values.valid_days),
    lead_days: typedCount(values.lead_days),
  };
}

const keyed = (line: QuotationDraft["lines"][number]): DraftLine => ({ ...line, key: newId() });

function MoreLines({
  draft,
  offers,
  lines,
  onAdd,
}: Pick<Props, "draft" | "offers"> & {
  lines: DraftLine[];
  onAdd: (line: DraftLine) => void;
}): ReactNode {
  const show = useShowDialog();
  const [showsProducts, setShowsProducts] = useState(false);
  const files = [...draft.lines, ...draft.unused].filter(
    ({ upload_id }) => upload_id && !lines.some((line) => line.upload_id === upload_id),
  );
  const designTime = (): void => {
    const line = { ...blankLine(), title: "Design time, per hour", to_print: false };
    show(<LineDialog line={line} onSave={onAdd} />);
  };
  const adds = (label: string, onClick: () => void, key = label): ReactNode => (
    <Button
      key={key}
      type="button"
      variant="secondary"
      className={clx(TAP_TARGET, "max-w-full")}
      onClick={onClick}
    >
      <span className="truncate">{label}</span>
    </Button>
  );
  return (
    <Section title="Add">
      <div className={clx(ROW, "flex flex-wrap gap-2")}>
        {adds("Design time", designTime)}
        {!showsProducts && adds("A product", () => setShowsProducts(true))}
        {files.map((file, at) => adds(`File: ${file.title}`, () => onAdd(keyed(file)), String(at)))}
      </div>
      {showsProducts && <OfferGrid {...{ offers, lines, onAdd }} />}
    </Section>
  );
}

export function QuotationForm({ quote, draft, offers, materials }: Props): ReactNode {
  const navigate = useNavigate();
  const { send, recorded } = useSendQuotation(quote);
  const [defaultValues] = useState<Values>(() => ({
    draft_lines: draft.lines.map(keyed),
    deposit_percent: draft.deposit_percent ? String(draft.deposit_percent) : "",
    valid_days: String(draft.valid_days),
    lead_days: String(draft.lead_days),
    company: draft.company,
    note: draft.note,
    send_email: quote.email !== "",
    whatsapp: quote.email === "" && quote.phone !== null,
  }));
  const form = useForm<Values>({
    defaultValues,
    resolver: schemaResolver(quotationRequest.omit({ lines: true }), toBody),
  });
  const [lines, byEmail, byWhatsapp] = useWatch({
    control: form.control,
    name: ["draft_lines", "send_email", "whatsapp"],
  });
  const setLines = (to: SetStateAction<DraftLine[]>): void =>
    form.setValue(
      "draft_lines",
      typeof to === "function" ? to(form.getValues("draft_lines")) : to,
      { shouldDirty: true },
    );
  // Once the owner has been told what happened meanwhile, sending again is their decision.
  const [isTold, setTold] = useState(false);
  const events_seen = isTold || recorded ? undefined : draft.events_seen;
  const free = lines.filter(({ unit_price }) => unit_price === 0).map(({ title }) => title);

  async function save(values: Values): Promise<void> {
    try {
      const sending = (): Promise<OwnerQuote> => send({ ...toBody(values), events_seen });
      await (values.whatsapp ? inWhatsapp(sending) : sending());
      tellDone(values.send_email ? "Quotation sent" : "Quotation saved");
      await navigate(quotePagePath(quote.id), { replace: true, state: FINISHED });
    } catch (error) {
      if (error instanceof ApiError && error.code === "not_allowed") setTold(true);
      const [list, at] = (error instanceof ApiError && error.issues[0]?.path.split(".")) || [];
      const line = list === "lines" ? lines[Number(at)] : undefined;
      showFailure(
        form,
        line ? `Check the line "${line.title}"` : "The quotation was not confirmed",
        error,
      );
      form.clearErrors(list === "lines" ? undefined : []);
    }
  }

  return (
    <PageForm form={form} onSave={save} isWaiting={lines.length === 0}>
      <div className="grid items-start gap-3 xl:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-3">
          <LineEditor {...{ offers, materials, lines }} onChange={setLines}>
            <div className={clx(ROW, "txt-medium-plus flex justify-between gap-3")}>
              Total, without delivery
              <span className="tabular-nums">
                {formatCents(lines.reduce((sum, line) => sum + lineCents(line), 0))}
              </span>
            </div>
          </LineEditor>
          {free.length > 0 && (
            <Alert variant="warning" className="wrap-anywhere">
              No price yet, and so free: {free.join(", ")}.
            </Alert>
          )}
          <MoreLines
            {...{ draft, offers, lines }}
            onAdd={(line) =>
              setLines((earlier) => (line.variant_id ? withOneMore : withLine)(earlier, line))
            }
          />
        </div>
        <div className="flex min-w-0 flex-col gap-3">
          <FormSection title="Terms">
            <div className="grid grid-cols-2 gap-3">
              <CountField name="lead_days" label="Lead time (business days)" />
              <CountField name="valid_days" label="Valid for (days)" />
            </div>
            <MeasureField
              name="deposit_percent"
              label="Deposit (%)"
              optional
              hint="Without one, they pay it all before you start."
            />
            <TextField name="company" label="Company" optional />
            <ParagraphsField name="note" label="Note on the quotation" optional rows={3} />
          </FormSection>
          <FormSection title="Sending">
            {quote.email && (
              <SwitchField name="send_email" label="E-mail it, with its PDF" hint={quote.email} />
            )}
            {quote.phone && <SwitchField name="whatsapp" label="Open WhatsApp with the link" />}
            {!byEmail && !byWhatsapp && (
              <Text size="small">Afterwards you can copy its link or download its PDF.</Text>
            )}
          </FormSection>
        </div>
      </div>
      <RecordedNotice
        recorded={recorded}
        next="Send again to make what is here now its next revision."
      />
      <SaveBar
        action={byEmail || byWhatsapp ? "Send quotation" : "Save"}
        waitingFor={lines.length === 0 ? "Add a line first" : undefined}
      />
    </PageForm>
  );
}
