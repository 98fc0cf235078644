import type { ErasureRequest, PersonalData } from "@lbl/domain/erasure/schemas";
import { Button, clx, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { callAdmin } from "../admin-api";
import { tellDone } from "../forms/outcome";
import { orderPage, useOrdersWrite } from "../orders/order-queries";
import { ConfirmDialog, useShowDialog } from "../page/dialog";
import { Empty } from "../page/loaded";
import { ROW, Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";

interface Props {
  /** What they were found by. */
  request: ErasureRequest;
  holdings: PersonalData;
  onErased: () => void;
}

export function ErasureFindings({ request, holdings, onErased }: Props): ReactNode {
  const show = useShowDialog();
  const { email, orders, carts, quotes, custom_prints, customer_records } = holdings;
  const erase = useOrdersWrite(() => callAdmin("POST /admin/shop/erasures", { body: request }));
  const others = Object.entries({
    Carts: carts,
    "Quote requests": quotes,
    "Custom prints": custom_prints,
    "Customer records": customer_records,
  }).filter(([, count]) => count > 0);

  const dialog = (
    <ConfirmDialog
      title="Erase this customer?"
      description={`Everything listed for ${email || "them"} loses their details for good. This cannot be undone.`}
      confirm="Erase"
      failure="Not everything was erased."
      danger
      send={async () => {
        await erase.mutateAsync(undefined);
        tellDone("Customer erased");
        onErased();
      }}
    />
  );

  return (
    <Section title="What the shop holds">
      {orders.length + others.length === 0 ? (
        <Empty title="Nothing under this address" hint="Ask whether they used another one." />
      ) : (
        <>
          <ul className="txt-small divide-y">
            {orders.map(({ reference, obstacle }) => (
              <li key={reference} className={ROW}>
                <Link to={orderPage(reference)} className="text-ui-fg-interactive font-medium">
                  Order {reference}
                </Link>
                {obstacle && <div className="text-ui-tag-orange-text font-medium">{obstacle}</div>}
              </li>
            ))}
            {others.map(([label, count]) => (
              <li key={label} className={clx(ROW, "flex justify-between")}>
                {label} <span className="tabular-nums">{count}</span>
              </li>
            ))}
          </ul>
          <div className={clx(ROW, "flex flex-wrap items-center justify-between gap-3")}>
            <Text size="small" className="text-ui-fg-subtle">
              Amounts and issued invoices stay, as tax law requires.
            </Text>
            <Button
              variant="danger"
              className={clx(TAP_TARGET, "max-sm:grow")}
              disabled={orders.some(({ obstacle }) => obstacle)}
              onClick={() => show(dialog)}
            >
              Erase customer
            </Button>
          </div>
        </>
      )}
    </Section>
  );
}
