import type { Body } from "@lbl/domain/api/calls";
import { addLine, type BasketLine } from "@lbl/domain/checkout/basket";
import type { PricedParts } from "@lbl/domain/instant/schemas";
import { uploadPicturePath } from "@lbl/domain/quote/links";
import { LIMITS } from "@lbl/domain/values/limits";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { explain, StoreError } from "../../api/store-error.ts";
import { callStore } from "../../api/store.ts";
import { useStored } from "../../browser/stored.ts";
import { Button } from "../../ui/button.tsx";
import { Checkbox, TextArea, TextField } from "../../ui/field.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { storedBasket } from "../basket/basket-store.ts";
import { quoteDraft, type QuoteDraft } from "../quote/draft.ts";
import {
  asFollowUp,
  isAlreadyRecorded,
  newRequestId,
  RecordedNotice,
  SEND_CHANGES,
} from "../quote/sending.tsx";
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
  const client = useQueryClient();
  const typed = useStored(quoteDraft);
  const [recorded, setRecorded] = useState<string>();
  const request = useMutation({
    mutationFn: (body: Body<"POST /store/quotes">) =>
      callStore(client, "POST /store/quotes", { body }),
    onSuccess() {
      quoteDraft.set(quoteDraft.empty);
      forget(rows);
      onSent();
    },
    onError(error) {
      if (!isAlreadyRecorded(error)) return;
      quoteDraft.set({ ...quoteDraft.get(), request_id: "" });
      setRecorded(error.message);
    },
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
    const request_id = typed.request_id || newRequestId();
    quoteDraft.set({ ...typed, request_id });
    const uploads = items.map(({ upload_id: id, ...options }) => ({
      id,
      ...options,
      orient: "auto" as const,
    }));
    const message = recorded ? asFollowUp(typed.message) : typed.message;
    request.mutate({ ...typed, service: "custom-printing", message, uploads, request_id });
  }

  const doubted = rows.filter((_, at) => price.parts[at]?.doubt).map(({ name }) => name);
  return (
    <form noValidate className="grid grid-cols-1" onSubmit={submit}>
      <Notice title="We need to look at this first" className="mb-4 bg-white">
        {doubted.length > 0 ? `See the note on ${doubted.join(", ")}.` : price.limit} Your files and
        choices go with the request, and we e-mail you a price.
      </Notice>
      <TextField
        label="Name"
        required
        autoComplete="name"
        maxLength={LIMITS.name}
        {...field("name")}
      />
      <TextField label="Email" type="email" required autoComplete="email" {...field("email")} />
      <TextField label="Phone (optional)" type="tel" autoComplete="tel" {...field("phone")} />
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
