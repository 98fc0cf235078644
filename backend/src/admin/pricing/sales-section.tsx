import type { Body } from "@lbl/domain/api/calls";
import { describePeriod } from "@lbl/domain/pricing/period";
import { type Sale, saleRequest } from "@lbl/domain/pricing/schemas";
import { Button } from "@medusajs/ui";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { callAdmin } from "../admin-api";
import { MeasureField, TextField } from "../forms/fields";
import { FormDrawer } from "../forms/form-drawer";
import { tellDone } from "../forms/outcome";
import { RecordedNotice } from "../forms/recorded-notice";
import { useOnce } from "../forms/use-once";
import { schemaResolver, showFailure } from "../forms/validation";
import { ConfirmDialog, useShowDialog } from "../page/dialog";
import { Empty, Loaded } from "../page/loaded";
import { Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { OfferRow } from "./offer-row";
import { PeriodFields, type PeriodValues, StandingBadge, toPeriodValues } from "./period-fields";
import { ScopeFields, type ScopeValues, toScope, toScopeValues } from "./scope-fields";

type SaleValues = ScopeValues & PeriodValues & Record<"name" | "percent", string>;

function toBody(values: SaleValues): Body<"POST /admin/shop/sales"> {
  const { name, percent, starts_at, ends_at } = values;
  return { name, percent, starts_at, ends_at, ...toScope(values) };
}

function SaleDrawer({ sale, onClose }: { sale?: Sale; onClose: () => void }): ReactNode {
  const form = useForm<SaleValues>({
    defaultValues: {
      name: sale?.name ?? "",
      percent: String(sale?.percent ?? ""),
      ...toScopeValues(sale),
      ...toPeriodValues(sale),
    },
    resolver: schemaResolver(saleRequest, toBody),
  });
  const { send, recorded } = useOnce<{ sale: Sale }, SaleValues>();

  async function save(values: SaleValues): Promise<void> {
    const [id, body] = [(sale ?? recorded?.earlier?.answer.sale)?.id, toBody(values)];
    try {
      await (id
        ? callAdmin("POST /admin/shop/sales/:id", { id, body })
        : send(
            (request_id) => callAdmin("POST /admin/shop/sales", { body: { ...body, request_id } }),
            values,
          ));
    } catch (error) {
      return showFailure(form, "The sale was not saved", error);
    }
    tellDone("Sale saved");
    onClose();
  }

  return (
    <FormDrawer
      title={sale ? "Change the sale" : "New sale"}
      form={form}
      onSave={save}
      onClose={onClose}
    >
      <RecordedNotice recorded={recorded} />
      <TextField name="name" label="Name" hint="Only you see it." placeholder="Black Friday" />
      <MeasureField name="percent" label="Percent off" />
      <ScopeFields />
      <PeriodFields />
    </FormDrawer>
  );
}

function describeScope({ product_ids, category_ids }: Sale): string {
  const counted = (ids: string[] = [], one: string, many: string): string =>
    ids.length > 0 ? `${ids.length} ${ids.length === 1 ? one : many}` : "";
  return (
    [counted(product_ids, "product", "products"), counted(category_ids, "category", "categories")]
      .filter(Boolean)
      .join(" and ") || "everything"
  );
}

export function SalesSection(): ReactNode {
  const query = useQuery({
    queryKey: ["shop-sales"],
    queryFn: () => callAdmin("GET /admin/shop/sales"),
    staleTime: 0,
  });
  const [open, setOpen] = useState<{ sale?: Sale }>();
  const show = useShowDialog();
  const remove = ({ id, name }: Sale): void =>
    show(
      <ConfirmDialog
        title={`Remove "${name}"?`}
        description="Its prices end at once. Orders keep what they were charged."
        confirm="Remove"
        danger
        failure="The sale was not removed"
        send={() =>
          callAdmin("DELETE /admin/shop/sales/:id", { id }).finally(() => void query.refetch())
        }
      />,
    );
  return (
    <Section
      title="Sales"
      aside={
        <Button size="small" className={TAP_TARGET} onClick={() => setOpen({})}>
          New sale
        </Button>
      }
    >
      <Loaded query={query}>
        {({ sales }) =>
          sales.length === 0 ? (
            <Empty
              title="No sales"
              hint="A sale shows in the shop with the regular price struck out."
            />
          ) : (
            sales.map((sale) => (
              <OfferRow
                key={sale.id}
                title={sale.name}
                badge={<StandingBadge standing={sale.standing} />}
                details={[`${sale.percent}% off ${describeScope(sale)}`, describePeriod(sale)]}
              >
                <Button
                  variant="secondary"
                  size="small"
                  className={TAP_TARGET}
                  onClick={() => setOpen({ sale })}
                >
                  Change
                </Button>
                <Button
                  variant="transparent"
                  size="small"
                  className={TAP_TARGET}
                  onClick={() => remove(sale)}
                >
                  Remove
                </Button>
              </OfferRow>
            ))
          )
        }
      </Loaded>
      {open && (
        <SaleDrawer
          sale={open.sale}
          onClose={() => {
            setOpen(undefined);
            void query.refetch();
          }}
        />
      )}
    </Section>
  );
}
