import type { Delivery } from "../delivery/schemas.ts";
import type { Line } from "../line/schemas.ts";
import type { PaymentMethod } from "../money/payment-method.ts";
import type { Mark } from "../workshop/jobs.ts";
import type { Making } from "../workshop/making.ts";
import type { Customer, Totals } from "./schemas.ts";
import type { OrderStatus } from "./status.ts";

export interface OrderLine extends Line {
  /** The Medusa order line, which its stock is reserved against. */
  id: string;
  product_id: string;
  variant_id: string;
  /** Units in one of this line: 3 for a 3-pack. */
  unit_count: number;
  custom_print_id?: number;
  /** The key that the buyer gave, so that a cancelled order can go back in their basket. */
  custom_print_key?: string;
  /** As it was when sold. Older orders have none. */
  making?: Making;
  /** Its progress in the print queue, oldest first. */
  marks?: Mark[];
}

export interface StatusEntry {
  id: string;
  status: OrderStatus;
  waybill_number: string | null;
  at: string;
  /** An undone entry is kept for the owner and hidden from the buyer. */
  undone_at: string | null;
}

export const RECEIPT_SOURCES = ["payfast", "owner", "statement"] as const;

/** The only thing that pays an order. Voided, never deleted. */
export interface Receipt {
  id: string;
  source: (typeof RECEIPT_SOURCES)[number];
  /** Names the payment at its source, and is unique there: PayFast's payment id, for one. */
  source_id: string;
  cents: number;
  fee_cents: number;
  at: string;
  voided_at: string | null;
}

export const REFUND_METHODS = ["payfast", "by_hand"] as const;

/** `unconfirmed` is a request to PayFast that has no answer yet: it may or may not have paid. */
export const REFUND_STATES = ["unconfirmed", "done", "failed"] as const;

/** Money sent back out of one receipt. */
export interface Refund {
  id: string;
  receipt_id: string;
  /** Chosen by the caller, so that a repeated request refunds once. */
  request_id: string;
  method: (typeof REFUND_METHODS)[number];
  state: (typeof REFUND_STATES)[number];
  cents: number;
  reason: string;
  /** What PayFast could still refund just before the request; less later means that it paid. */
  refundable_before_cents: number | null;
  at: string;
}

/** An order holds its reservations until one of these is decided. */
export const STOCK_OUTCOMES = ["released", "deducted"] as const;

/** A placed order. Times are ISO 8601, and the lists are oldest first. */
export interface Order {
  id: string;
  reference: string;
  key: string;
  medusa_order_id: string;
  payment_collection_id: string;
  status: OrderStatus;
  delivered: boolean;
  waybill_number: string | null;
  customer: Customer;
  delivery: Delivery;
  notes: string | null;
  whatsapp_updates: boolean;
  lines: OrderLine[];
  totals: Totals;
  /** The part of the total that is VAT. */
  vat_cents: number;
  /** The code that its buyer typed, to go back in the basket with its items. Older orders have none. */
  promo_code?: string | null;
  /** The units that it reserves from stock. */
  units_held: number;
  payment_method: PaymentMethod;
  method_chosen_at: string;
  /** How much over the total the owner has agreed to keep. */
  kept_excess_cents: number;
  stock_outcome: (typeof STOCK_OUTCOMES)[number] | null;
  placed_at: string;
  reminded_at: string | null;
  closed_at: string | null;
  removed_at: string | null;
  history: StatusEntry[];
  receipts: Receipt[];
  refunds: Refund[];
  /** PayFast has reported a payment that is still being checked. */
  confirming: boolean;
}

export function fullName({ first_name, last_name }: Customer): string {
  return `${first_name} ${last_name}`;
}

export function liveHistory(order: Order): StatusEntry[] {
  return order.history.filter((entry) => !entry.undone_at);
}

/** Cancelled and closed are final. */
export function isFinal(order: Order): boolean {
  return order.status === "cancelled" || order.closed_at !== null;
}

/** The town that an order goes to, which lists show and search. */
export function destinationTown(delivery: Delivery): string | null {
  if (delivery.method === "locker-to-door") return delivery.city;
  return delivery.method === "locker-to-locker" ? delivery.locker.town : null;
}
