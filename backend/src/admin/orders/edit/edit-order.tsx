import type { Counter } from "@lbl/domain/counter/schemas";
import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatRand, keepAmountsWhole } from "@lbl/domain/values/rand";
import { Form } from "@medusajs/dashboard/components";
import { Alert, Button, clx, Container, Text } from "@medusajs/ui";
import { keepPreviousData, skipToken, useQuery, type UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useForm, useWatch } from "react-hook-form";
import { Link, useNavigate } from "react-router-dom";
import { callAdmin } from "../../admin-api";
import { lineOfOrder, withOneMore } from "../../counter/draft-line";
import { LineEditor } from "../../counter/line-editor";
import { OfferGrid } from "../../counter/offer-grid";
import { BookingNotice } from "../../courier/booking-notice";
import { SwitchField } from "../../forms/fields";
import { tellDone } from "../../forms/outcome";
import { newId } from "../../forms/use-once";
import { schemaResolver, showFailure } from "../../forms/validation";
import { ConfirmDialog, useShowDialog } from "../../page/dialog";
import { PageHeading } from "../../page/page-heading";
import { ROW, Section } from "../../page/section";
import { TAP_TARGET } from "../../page/tap-target";
import { DeliveryFields, deliveryValues } from "../delivery-fields";
import { Totals } from "../detail/amounts";
import { orderPage, useOrderAction } from "../order-queries";
import {
  type Edit,
  editOf,
  editSchema,
  type EditValues,
  printedAndRemoved,
  settledDelivery,
  typedPart,
} from "./edit-values";

function usePreview({ reference }: OwnerOrder, edit: Edit | undefined): UseQueryResult<OwnerOrder> {
  return useQuery({
    queryKey: ["shop-edit-preview", reference, edit],
    queryFn: edit
      ? async () => {
          const body = { ...edit, request_id: "preview", preview: true };
          return (await callAdmin("POST /admin/shop/orders/:reference/edit", { reference, body }))
            .order;
        }
      : skipToken,
    placeholderData: keepPreviousData,
    networkMode: "always",
    retry: false,
    gcTime: 0,
  });
}

function describeMoney({ total, amount_due, amount_owed_back }: OwnerOrder): string {
  const due = amount_due > 0 ? `${formatRand(amount_due)} is then due.` : "Nothing is then due.";
  const rest = amount_owed_back > 0 ? `You then owe ${formatRand(amount_owed_back)} back.` : due;
  return keepAmountsWhole(`Total ${formatRand(total)}. ${rest}`);
}

interface Props {
  /** As it was when the form began, and as it is now. */
  base: OwnerOrder;
  order: OwnerOrder;
  counter: Counter;
}

function EditForm({ base, order, counter }: Props): ReactNode {
  const show = useShowDialog();
  const navigate = useNavigate();
  const { reference } = base;
  const [lines, setLines] = useState(() => base.items.map(lineOfOrder));
  const form = useForm<EditValues>({
    defaultValues: {
      delivery: deliveryValues(settledDelivery(base)),
      waives_shipping: base.shipping_waived,
      notify: true,
    },
    resolver: schemaResolver(editSchema, (values) => typedPart(base, values)),
  });
  const [delivery, waives_shipping, notify] = useWatch({
    control: form.control,
    name: ["delivery", "waives_shipping", "notify"],
  });
  const edit = editOf(base, lines, { delivery, waives_shipping, notify });
  const preview = usePreview(base, edit);
  // One id will do: the revision lets only one edit of this form through.
  const [request_id] = useState(newId);
  const action = useOrderAction(reference, "edit");

  async function save(body: Edit): Promise<void> {
    await action.mutateAsync({ ...body, notify, request_id });
    tellDone(`${reference} is changed`);
    await navigate(orderPage(reference), { replace: true });
  }
  const submit = form.handleSubmit(async () => {
    if (!edit) return;
    const printed = printedAndRemoved(order, lines);
    if (printed.length === 0)
      return save(edit).catch((error: unknown) =>
        showFailure(form, "The edit was not confirmed", error),
      );
    show(
      <ConfirmDialog
        title="Take off what is already printed?"
        description={`You have printed ${printed.join("; ")}, which this order would no longer need.`}
        confirm="Save anyway"
        dismiss="Back"
        failure="The edit was not confirmed."
        send={() => save(edit)}
      />,
    );
  });

  const unready =
    lines.length === 0
      ? "Keep at least one item, or cancel the order."
      : "Complete the delivery to see the total.";
  return (
    <Form {...form}>
      <div className="grid items-start gap-3 xl:grid-cols-2">
        <LineEditor offers={counter.offers} lines={lines} onChange={setLines}>
          {edit && preview.data && <Totals {...preview.data} />}
        </LineEditor>
        <div className="flex min-w-0 flex-col gap-3">
          <Section title="Add a product">
            <OfferGrid
              offers={counter.offers}
              lines={lines}
              onAdd={(line) => setLines((earlier) => withOneMore(earlier, line))}
            />
          </Section>
          <Section title="Delivery">
            <div className={clx(ROW, "flex flex-col gap-3")}>
              <BookingNotice reference={reference}>
                It keeps its box and address: cancel it under Parcel, and book again if need be.
              </BookingNotice>
              <DeliveryFields current={settledDelivery(base)} />
              <SwitchField name="waives_shipping" label="Waive shipping" />
            </div>
          </Section>
          <Container className={ROW}>
            {order.customer.email ? (
              <SwitchField name="notify" label="Tell the buyer what changed" hint="By e-mail." />
            ) : (
              <Text size="small">
                The buyer gave no e-mail address, so tell them yourself. Their link shows the
                change.
              </Text>
            )}
          </Container>
        </div>
      </div>
      <Container className="shadow-elevation-flyout sticky bottom-0 flex items-center gap-3 px-4 py-2 md:px-6">
        <Text
          role="status"
          aria-label="Preview"
          aria-busy={preview.isFetching}
          size="small"
          className={clx("grow aria-busy:opacity-60", preview.error && "text-ui-fg-error")}
        >
          {edit
            ? (preview.error?.message ?? (preview.data && describeMoney(preview.data)))
            : unready}
        </Text>
        <Button
          className={clx(TAP_TARGET, "shrink-0 px-6")}
          isLoading={form.formState.isSubmitting}
          disabled={lines.length === 0}
          onClick={submit}
        >
          Save
        </Button>
      </Container>
    </Form>
  );
}

export function EditOrder({ order, counter }: Omit<Props, "base">): ReactNode {
  const [base, setBase] = useState(order);
  return (
    <>
      <Container className="p-0">
        <PageHeading
          title={`Edit ${order.reference}`}
          hint={`It is ${formatRand(order.total)} now. Saving moves no money.`}
        >
          <Button asChild variant="secondary" className={TAP_TARGET}>
            <Link to={orderPage(order.reference)}>Back to the order</Link>
          </Button>
        </PageHeading>
      </Container>
      {base.revision !== order.revision && (
        <Alert variant="warning" role="alert">
          This order has been changed since you opened this page.
          <Button
            variant="secondary"
            className={clx(TAP_TARGET, "mt-2 flex")}
            onClick={() => setBase(order)}
          >
            Start from what it is now
          </Button>
        </Alert>
      )}
      <EditForm key={base.revision} {...{ base, order, counter }} />
    </>
  );
}
