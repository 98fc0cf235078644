import { type QueueJob, type ShelfCount, stockJobRequest } from "@lbl/domain/workshop/schemas";
import { Button, clx } from "@medusajs/ui";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useForm, useWatch } from "react-hook-form";
import { callAdmin } from "../admin-api";
import { ChoiceField, CountField } from "../forms/fields";
import { RecordedNotice } from "../forms/recorded-notice";
import { useOnce } from "../forms/use-once";
import { schemaResolver, typedCount } from "../forms/validation";
import { ORDERS_KEY, useOrdersWrite } from "../orders/order-queries";
import { ConfirmDialog, FormDialog, useShowDialog } from "../page/dialog";
import { Empty, Loaded } from "../page/loaded";
import { TAP_TARGET } from "../page/tap-target";

type Values = Record<"variant_id" | "color" | "units", string>;

export function describeCount({ stock, queued }: ShelfCount): string {
  return `${stock} left${queued > 0 ? `, ${queued} queued` : ""}`;
}

function PrintForStockDialog(): ReactNode {
  const query = useQuery({
    queryKey: [...ORDERS_KEY, "shelves"],
    queryFn: async () => (await callAdmin("GET /admin/shop/shelves")).shelves,
    staleTime: 0,
  });
  const countsOf = (id: string): ShelfCount[] =>
    (query.data ?? []).filter(({ variant_id }) => variant_id === id);
  const toBody = ({ variant_id, color, units }: Values) => ({
    variant_id,
    color: countsOf(variant_id)[0]?.color ? color : null,
    units: typedCount(units),
  });
  const form = useForm<Values>({
    defaultValues: { variant_id: "", color: "", units: "5" },
    resolver: schemaResolver(stockJobRequest, toBody),
  });
  const counts = countsOf(useWatch({ control: form.control, name: "variant_id" }));
  const { recorded, send } = useOnce();
  const queue = useOrdersWrite((values: Values) =>
    send((request_id) =>
      callAdmin("POST /admin/shop/stock-jobs", { body: { ...toBody(values), request_id } }),
    ),
  );
  return (
    <FormDialog
      form={form}
      send={queue.mutateAsync}
      title="Print for stock"
      description="It goes behind the orders, and each printed unit lands on the shelf."
      confirm="Queue it"
      failure="Nothing was queued."
      disabled={!query.data?.length}
    >
      <RecordedNotice recorded={recorded} next="Queue it again only if you want both." />
      <Loaded query={query}>
        {(shelves) =>
          shelves.length === 0 ? (
            <Empty
              title="No product has a shelf"
              hint='Switch on "On the shelf" in its form first.'
            />
          ) : (
            <>
              <ChoiceField
                name="variant_id"
                label="Product"
                options={Object.fromEntries(shelves.map((one) => [one.variant_id, one.title]))}
              />
              {counts[0]?.color && (
                <ChoiceField
                  name="color"
                  label="Colour"
                  options={Object.fromEntries(
                    counts.map((one) => [one.color ?? "", `${one.color}: ${describeCount(one)}`]),
                  )}
                />
              )}
              <CountField name="units" label="Units" />
            </>
          )
        }
      </Loaded>
    </FormDialog>
  );
}

export function PrintForStock(): ReactNode {
  const show = useShowDialog();
  return (
    <Button
      variant="secondary"
      className={TAP_TARGET}
      onClick={() => show(<PrintForStockDialog />)}
    >
      Print for stock
    </Button>
  );
}

function DropDialog({ job }: { job: QueueJob }): ReactNode {
  const drop = useOrdersWrite(() => callAdmin("DELETE /admin/shop/stock-jobs/:id", { id: job.id }));
  return (
    <ConfirmDialog
      title={`Take ${job.title} out of the queue?`}
      description={`${job.units - job.done} will not be printed. What is printed already stays on the shelf.`}
      confirm="Take it out"
      failure="It is still in the queue."
      send={() => drop.mutateAsync(undefined)}
    />
  );
}

export function DropStockJob({ job }: { job: QueueJob }): ReactNode {
  const show = useShowDialog();
  return (
    <Button
      variant="secondary"
      size="small"
      className={clx(TAP_TARGET, "w-full px-1")}
      onClick={() => show(<DropDialog job={job} />)}
    >
      Remove
    </Button>
  );
}
