import { addLine, type BasketLine } from "@lbl/domain/checkout/basket";
import type { PricedParts } from "@lbl/domain/instant/schemas";
import { uploadPicturePath } from "@lbl/domain/quote/links";
import { LIMITS } from "@lbl/domain/values/limits";
import { useNavigate } from "@tanstack/react-router";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { explain, StoreError } from "../../api/store-error.ts";
import { useStored } from "../../browser/stored.ts";
import { Button } from "../../ui/button.tsx";
import { Checkbox, TextArea } from "../../ui/field.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { storedBasket } from "../basket/basket-store.ts";
import { ContactFields } from "../quote/contact-fields.tsx";
import { quoteDraft, type QuoteDraft } from "../quote/draft.ts";
import { isAlreadyRecorded, RecordedNotice, SEND_CHANGES } from "../quote/sending.tsx";
import { useQuoteRequest } from "../quote/use-quote-request.ts";
import { changeParts, type PartItem, type PartRow } from "./part-list.ts";

interface Props {
  rows: PartRow[];
  items: PartItem[];
  price: PricedParts;
  /** A file is on its way, or the price is being worked out again. */
  busy: boolean;
}

/** Another tab may have added a part meanwhile. */
const forget = (sent: PartRow[]): void =>
  changeParts(({ rows }) => ({
    rows: rows.filter((row) => !sent.some(({ upload_id }) => upload_id === row.upload_id)),
  }));

export function AddParts({ rows, items, price, busy }: Props): ReactNode {
  const navigate = useNavigate();
  const [mayPrint, setMayPrint] = useState(false);
  const [fault, setFault] = useState<string>();

  function add(): void {
    const lines = items.map((item, at): BasketLine => ({
      item,
      title: rows[at]?.name ?? "",
      unit_price: price.parts[at]?.unit_price ?? 0,
      image_url: uploadPicturePath(item.upload_id, item.color),
      path: null,
    }));
    const basket = lines.reduce(addLine, storedBasket.get());
    if (!mayPrint) return setFault("Please tick the box first.");
    if (
      basket.length > LIMITS.basketLines ||
      basket.filter(({ item }) => item.upload_id).length > LIMITS.partLines
    )
      return setFault(
        `An order can have at most ${LIMITS.basketLines} lines, and ${LIMITS.partLines} of them uploaded parts.`,
      );
    storedBasket.set(basket);
    void navigate({ to: "/cart" }).then(() => forget(rows));
  }

  return (
    <>
      <Checkbox
        checked={mayPrint}
        aria-invalid={Boolean(fault) && !mayPrint}
        onChange={({ target }) => {
          setMayPrint(target.checked);
          setFault(undefined);
        }}
      >
        I have the right to have these files printed. They are printed as they are, and cannot be
        returned for a change of mind.
      </Checkbox>
      {fault && <Notice tone="bad">{fault}</Notice>}
      <Button busy={busy} onClick={({ detail: clicks }) => clicks < 2 && add()}>
        <Icon name="cart" />
        Add to Cart
      </Button>
    </>
  );
}

export function AskForQuote({
  rows,
  items,
  price,
  busy,
  onSent,
}: Props & { onSent: () => void }): ReactNode {
  const typed = useStored(quoteDraft);
  const { request, recorded, withDraft } = useQuoteRequest(() => {
    forget(rows);
    onSent();
  });
  const { error } = request;
  const issues = error instanceof StoreError ? error.issues : [];
  const field = (name: keyof QuoteDraft) => ({
    name,
    value: typed[name],
    error: issues.find(({ path }) => path === name)?.message,
    onChange: ({ target }: { target: { value: string } }) =>
      quoteDraft.set({ ...typed, [name]: target.value }),
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (busy || request.isPending) return;
    const uploads = items.map(({ upload_id: id, ...options }) => ({
      id,
      ...options,
      orient: "auto" as const,
    }));
    request.mutate(withDraft({ service: "custom-printing", uploads }));
  }

  const doubted = rows.filter((_, at) => price.parts[at]?.doubt).map(({ name }) => name);
  return (
    <form noValidate className="grid grid-cols-1" onSubmit={submit}>
      <Notice title="We need to look at this first" className="mb-4 bg-white">
        {doubted.length > 0 ? `See the note on ${doubted.join(", ")}.` : price.limit} Your files and
        choices go with the request, and we e-mail you a price.
      </Notice>
      <ContactFields field={field} />
      <TextArea label="Message (optional)" maxLength={LIMITS.description} {...field("message")} />
      {error && !isAlreadyRecorded(error) && !issues.some(({ path }) => path in typed) && (
        <Notice tone="bad" className="mb-4">
          {explain(error)}
        </Notice>
      )}
      {recorded && <RecordedNotice message={recorded} className="mb-4" />}
      <Button type="submit" busy={busy || request.isPending}>
        {recorded ? SEND_CHANGES : "Request a Quote"}
      </Button>
    </form>
  );
}
