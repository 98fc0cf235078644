import { describePeriod } from "@lbl/domain/pricing/period";
import type { Code } from "@lbl/domain/pricing/schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { Button, clx, Text } from "@medusajs/ui";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { callAdmin } from "../admin-api";
import { CopyButton } from "../page/copy-button";
import { ConfirmDialog, useShowDialog } from "../page/dialog";
import { Empty, Loaded } from "../page/loaded";
import { ROW, Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { CodeDrawer } from "./code-drawer";
import { OfferRow } from "./offer-row";
import { StandingBadge } from "./period-fields";

function describeTerms({ terms }: Code): string {
  if (!terms) return "Made under Promotions";
  const { kind, value, minimum, once_each } = terms;
  const gives = {
    percent: `${value}% off`,
    rand: `${formatRand(value)} off`,
    free_shipping: "Free shipping",
  }[kind];
  return `${gives}${minimum ? ` from ${formatRand(minimum)}` : ""}${once_each ? ", once each" : ""}`;
}

function CodeRow({
  code,
  onChange,
  onDelete,
}: {
  code: Code;
  onChange: () => void;
  onDelete: () => void;
}): ReactNode {
  const { id, active, standing, uses, limit, url, terms } = code;
  const isSpent = limit !== null && uses >= limit;
  const used =
    limit === null ? `${uses} ${uses === 1 ? "use" : "uses"}` : `${uses} of ${limit} uses`;
  return (
    <OfferRow
      title={code.code}
      badge={<StandingBadge standing={!active ? "off" : isSpent ? "spent" : standing} />}
      details={[describeTerms(code), used, describePeriod(code)]}
    >
      <CopyButton text={url} what="link" />
      <Button
        asChild={!terms}
        variant="secondary"
        size="small"
        className={TAP_TARGET}
        onClick={terms ? onChange : undefined}
      >
        {terms ? "Change" : <Link to={`/promotions/${id}`}>Open</Link>}
      </Button>
      <Button variant="transparent" size="small" className={TAP_TARGET} onClick={onDelete}>
        Delete
      </Button>
    </OfferRow>
  );
}

export function CodesSection(): ReactNode {
  const query = useQuery({
    queryKey: ["shop-codes"],
    queryFn: () => callAdmin("GET /admin/shop/codes"),
    staleTime: 0,
  });
  const [open, setOpen] = useState<{ code?: Code }>();
  const show = useShowDialog();
  const remove = ({ id, code }: Code): void =>
    show(
      <ConfirmDialog
        title={`Delete ${code}?`}
        description="It stops working at once. Orders keep their discounts."
        confirm="Delete"
        danger
        failure="The code was not deleted"
        send={() =>
          callAdmin("DELETE /admin/shop/codes/:id", { id }).finally(() => void query.refetch())
        }
      />,
    );
  return (
    <Section
      title="Discount codes"
      aside={
        <Button size="small" className={TAP_TARGET} onClick={() => setOpen({})}>
          New code
        </Button>
      }
    >
      <Loaded query={query}>
        {({ codes }) =>
          codes.length === 0 ? (
            <Empty title="No codes" hint="Each code has a link that applies it." />
          ) : (
            codes.map((code) => (
              <CodeRow
                key={code.id}
                code={code}
                onChange={() => setOpen({ code })}
                onDelete={() => remove(code)}
              />
            ))
          )
        }
      </Loaded>
      <Text size="small" className={clx(ROW, "text-ui-fg-subtle")}>
        An automatic discount, or buy some and get some, is made under{" "}
        <Link to="/promotions" className="text-ui-fg-interactive underline">
          Promotions
        </Link>
        .
      </Text>
      {open && (
        <CodeDrawer
          code={open.code}
          onClose={() => {
            setOpen(undefined);
            void query.refetch();
          }}
        />
      )}
    </Section>
  );
}
