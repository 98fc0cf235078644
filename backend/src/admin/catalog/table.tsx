import { PencilSquare, Trash } from "@medusajs/icons";
import { clx, IconButton, Table } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { Confirmation } from "../forms/confirmation";
import { TAP_TARGET } from "../page/tap-target";

/** A column that a phone has no room for. Its row says the same in a second line. */
export const WIDE_ONLY = "max-md:hidden";

/** Tighter than the dashboard's own table, so that it fits a phone without scrolling sideways. */
export function CatalogTable({
  label,
  columns,
  children,
}: {
  label: string;
  columns: [title: string, className?: string][];
  children: ReactNode;
}): ReactNode {
  return (
    <Table
      aria-label={label}
      className="[&_td]:py-2 max-md:[&_:is(td,th)]:pr-2! max-md:[&_:is(td,th):first-child]:pl-3!"
    >
      <Table.Header className="border-t-0">
        <Table.Row>
          {columns.map(([title, className]) => (
            <Table.HeaderCell key={title} className={className}>
              {title}
            </Table.HeaderCell>
          ))}
        </Table.Row>
      </Table.Header>
      <Table.Body className="border-b-0">{children}</Table.Body>
    </Table>
  );
}

interface ActionsProps {
  name: string;
  /** Asked before deleting. */
  question: string;
  onEdit: () => void;
  onDelete: () => void;
  /** For the edit button, where the row has another way to edit. */
  editClassName?: string;
  /** Two more buttons. On a phone they make a row of their own. */
  children?: ReactNode;
}

export function ActionsCell({
  name,
  question,
  onEdit,
  onDelete,
  editClassName,
  children,
}: ActionsProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <Table.Cell className="w-px">
      <div className={clx("flex justify-end", children && "w-max grid-cols-2 max-sm:grid")}>
        {children}
        <IconButton
          variant="transparent"
          aria-label={`Edit ${name}`}
          className={clx(TAP_TARGET, editClassName)}
          onClick={onEdit}
        >
          <PencilSquare />
        </IconButton>
        <IconButton
          variant="transparent"
          aria-label={`Delete ${name}`}
          className={TAP_TARGET}
          onClick={() => setAsking(true)}
        >
          <Trash />
        </IconButton>
      </div>
      {isAsking && (
        <Confirmation
          title={`Delete ${name}?`}
          action="Delete"
          onCancel={() => setAsking(false)}
          onConfirm={() => {
            setAsking(false);
            onDelete();
          }}
        >
          {question}
        </Confirmation>
      )}
    </Table.Cell>
  );
}
