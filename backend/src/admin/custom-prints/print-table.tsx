import type { OwnerCustomPrint } from "@lbl/domain/custom-print/owner-schemas";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { formatRand } from "@lbl/domain/values/rand";
import { ArrowUpRightOnBox, Link as LinkIcon } from "@medusajs/icons";
import { Badge, clx, IconButton, Table } from "@medusajs/ui";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { callAdmin } from "../admin-api";
import { Picture } from "../catalog/picture";
import { ActionsCell, CatalogTable } from "../catalog/table";
import { tellDone, tellFailed } from "../forms/outcome";
import { TAP_TARGET } from "../page/tap-target";
import { usePrintsRefresh } from "./print-queries";

/** Seven columns need a wide screen. On any other, the name's cell says it all. */
const WIDE = "max-xl:hidden";

async function copyLink({ url }: OwnerCustomPrint): Promise<void> {
  try {
    await navigator.clipboard.writeText(url);
    tellDone("Link copied", url);
  } catch {
    // There is no clipboard on a plain-HTTP address.
    window.prompt("Copy this link:", url);
  }
}

function Visibility({ print }: { print: OwnerCustomPrint }): ReactNode {
  return (
    <Badge size="2xsmall" color={print.is_private ? "grey" : "green"}>
      {print.is_private ? "Private" : "Public"}
    </Badge>
  );
}

function LinkButtons({ print }: { print: OwnerCustomPrint }): ReactNode {
  return (
    <>
      <IconButton asChild variant="transparent" className={TAP_TARGET}>
        <a href={print.url} target="_blank" rel="noreferrer" aria-label={`View ${print.name}`}>
          <ArrowUpRightOnBox />
        </a>
      </IconButton>
      <IconButton
        variant="transparent"
        aria-label={`Copy link to ${print.name}`}
        className={TAP_TARGET}
        onClick={() => copyLink(print)}
      >
        <LinkIcon />
      </IconButton>
    </>
  );
}

interface Props {
  prints: OwnerCustomPrint[];
  onEdit: (print: OwnerCustomPrint) => void;
}

export function PrintTable({ prints, onEdit }: Props): ReactNode {
  const deletion = useMutation({
    mutationFn: ({ id }: OwnerCustomPrint) =>
      callAdmin("DELETE /admin/shop/custom-prints/:id", { id }),
    networkMode: "always",
    onSuccess: (_answer, { name }) => tellDone("Custom print deleted", name),
    onError: (error) => tellFailed("Failed to delete custom print", error),
    onSettled: usePrintsRefresh(),
  });
  return (
    <CatalogTable
      label="Custom prints"
      columns={[
        ["Image", "w-px"],
        ["Name"],
        ["Price", WIDE],
        ["Customer Email", WIDE],
        ["Visibility", WIDE],
        ["Created", WIDE],
        ["Actions", "text-right"],
      ]}
    >
      {prints.map((print) => (
        <Table.Row key={print.id}>
          <Table.Cell>
            <Picture url={print.image_url} />
          </Table.Cell>
          <Table.Cell className="wrap-anywhere">
            <div className="text-ui-fg-base font-medium">{print.name}</div>
            No. {print.id}
            <div className="flex flex-col items-start gap-1 xl:hidden">
              <span className="flex flex-wrap items-center gap-x-2">
                {formatRand(print.price)} <Visibility print={print} />
              </span>
              {print.customer_email}
            </div>
          </Table.Cell>
          <Table.Cell className={clx(WIDE, "whitespace-nowrap")}>
            {formatRand(print.price)}
          </Table.Cell>
          <Table.Cell
            className={clx(WIDE, "max-w-64 truncate")}
            title={print.customer_email ?? undefined}
          >
            {print.customer_email ?? "-"}
          </Table.Cell>
          <Table.Cell className={WIDE}>
            <Visibility print={print} />
          </Table.Cell>
          <Table.Cell className={clx(WIDE, "whitespace-nowrap")}>
            {formatDateTime(print.created_at)}
          </Table.Cell>
          <ActionsCell
            name={print.name}
            question="Its link will stop working. Orders for it stay as they are."
            onEdit={() => onEdit(print)}
            onDelete={() => deletion.mutate(print)}
          >
            <LinkButtons print={print} />
          </ActionsCell>
        </Table.Row>
      ))}
    </CatalogTable>
  );
}
