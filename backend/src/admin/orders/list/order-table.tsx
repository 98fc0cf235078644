import { METHOD_NAMES } from "@lbl/domain/money/payment-method";
import type { OrderListQuery, OwnerOrder } from "@lbl/domain/order/owner-schemas";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { formatRand } from "@lbl/domain/values/rand";
import { ArrowDownMini, ArrowUpMini } from "@medusajs/icons";
import { Table } from "@medusajs/ui";
import type { ReactNode } from "react";
import { OrderStatusBadge, PaymentBadge } from "../badges";
import { OrderLink } from "../order-summary";
import { DeliveredToggle, PaidToggle } from "../toggles";
import { describeDestination } from "../wording";
import { DeleteButton } from "./delete-button";

export type Sorting = Pick<OrderListQuery, "sort" | "direction">;

interface Props {
  orders: OwnerOrder[];
  sorting: Sorting;
  onSort: (sorting: Sorting) => void;
}

function Row({ order }: { order: OwnerOrder }): ReactNode {
  return (
    <Table.Row className="whitespace-nowrap [&>td]:py-2 [&>td]:pr-3">
      <Table.Cell>
        <OrderLink order={order} className="text-ui-fg-interactive font-medium hover:underline">
          {order.reference}
        </OrderLink>
      </Table.Cell>
      <Table.Cell className="w-full max-w-0">
        <div className="text-ui-fg-base truncate">{order.customer_name}</div>
        <div className="truncate">{describeDestination(order)}</div>
      </Table.Cell>
      <Table.Cell className="text-ui-fg-base tabular-nums">{formatRand(order.total)}</Table.Cell>
      <Table.Cell>
        <OrderStatusBadge order={order} />
      </Table.Cell>
      <Table.Cell className="tabular-nums">{formatDateTime(order.placed_at)}</Table.Cell>
      <Table.Cell>
        <PaymentBadge order={order} />
        {METHOD_NAMES[order.payment_method]}
      </Table.Cell>
      <Table.Cell>
        <PaidToggle order={order} bare />
      </Table.Cell>
      <Table.Cell>
        <DeliveredToggle order={order} bare />
      </Table.Cell>
      <Table.Cell>
        <div className="flex items-center gap-2">
          <OrderLink
            order={order}
            aria-label={`View ${order.reference}`}
            className="text-ui-fg-interactive py-1.5 hover:underline"
          >
            View
          </OrderLink>
          <DeleteButton order={order} />
        </div>
      </Table.Cell>
    </Table.Row>
  );
}

export function OrderTable({ orders, sorting, onSort }: Props): ReactNode {
  const sortable = (sort: Sorting["sort"], title: string): ReactNode => {
    const active = sort === sorting.sort;
    const ascending = active && sorting.direction === "asc";
    return (
      <Table.HeaderCell aria-sort={active ? (ascending ? "ascending" : "descending") : undefined}>
        <button
          type="button"
          className="hover:text-ui-fg-base flex items-center gap-1 py-2"
          onClick={() => onSort({ sort, direction: ascending ? "desc" : "asc" })}
        >
          {title}
          {active && (ascending ? <ArrowUpMini /> : <ArrowDownMini />)}
        </button>
      </Table.HeaderCell>
    );
  };

  return (
    <Table aria-label="Orders">
      <Table.Header className="border-t-0">
        <Table.Row className="[&>th]:pr-3">
          {sortable("reference", "Reference")}
          {sortable("customer", "Customer")}
          {sortable("total", "Total")}
          {sortable("status", "Status")}
          {sortable("created_at", "Date")}
          <Table.HeaderCell>Payment method</Table.HeaderCell>
          <Table.HeaderCell>Paid</Table.HeaderCell>
          <Table.HeaderCell>Delivered</Table.HeaderCell>
          <Table.HeaderCell>Actions</Table.HeaderCell>
        </Table.Row>
      </Table.Header>
      <Table.Body className="border-b-0">
        {orders.map((order) => (
          <Row key={order.reference} order={order} />
        ))}
      </Table.Body>
    </Table>
  );
}
