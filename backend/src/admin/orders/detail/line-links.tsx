import type { OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { quotePagePath } from "@lbl/domain/quote/links";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { callAdmin } from "../../admin-api";
import { printPage } from "../../custom-prints/print-queries";
import { ModelLinks, TEXT_LINK } from "../../print-queue/model-links";

interface Props {
  reference: string;
  line: OwnerOrder["items"][number];
}

/** Leads from a line back to its custom print, its quote request and its model files. */
export function LineLinks({ reference, line }: Props): ReactNode {
  const { data } = useQuery({
    queryKey: ["shop-order-files", reference],
    queryFn: () => callAdmin("GET /admin/shop/orders/:reference/files", { reference }),
    staleTime: 0,
  });
  const source = data?.lines.find(({ line_id }) => line_id === line.id);
  const { custom_print_id: id } = line;
  return (
    <div className="flex flex-wrap items-center gap-x-4 empty:hidden">
      {id && source?.print_exists === false && (
        <span className="txt-small text-ui-fg-subtle">Custom print {id}, since deleted</span>
      )}
      {id && source?.print_exists !== false && (
        <Link to={printPage(id)} className={TEXT_LINK}>
          Custom print {id}
        </Link>
      )}
      {source?.quote_id && (
        <Link to={quotePagePath(source.quote_id)} className={TEXT_LINK}>
          Quote request
        </Link>
      )}
      <ModelLinks files={source?.files ?? []} />
    </div>
  );
}
