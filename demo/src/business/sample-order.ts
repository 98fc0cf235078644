import type { Method } from "@lbl/domain/money/payment-method";
import type { Customer } from "@lbl/domain/order/schemas";
import type { ProgressStatus } from "@lbl/domain/order/status";
import type { Service } from "@lbl/domain/quote/services";
import type { Color } from "@lbl/domain/values/palette";
import type { SampleModel } from "./models.ts";

export interface SampleItem {
  handle: string;
  color: Color;
  quantity?: number;
  /** The title of one of its bundles. */
  bundle?: string;
}

export interface SampleQuote {
  buyer: Customer;
  /** Business days before the first start, as is every `day`. */
  day: number;
  service: Service;
  message: string;
  model: SampleModel;
  part: { material: string; color: Color; quantity: number };
  /** The owner's answer, on the same day. */
  offer?: { unit_price: number; deposit_percent: number; lead_days: number; company?: string };
}

interface Story {
  day: number;
  /** A locker's code, or a street. Collected without either. */
  locker?: string;
  door?: { address: string; suburb: string; city: string; province: string; postal_code: string };
  /** Without it, nobody pays. */
  pays?: Method;
  /** Where it stands today, if it has not been received. */
  reaches?: ProgressStatus;
  /** One print of its first line fails. */
  misprinted?: true;
  refund?: { cents: number; reason: string };
}

export interface GoodsOrder extends Story {
  /** The website, a chat that the owner enters, or a sale that is handed over at once. */
  via: "site" | "chat" | "counter";
  /** Nobody, at a market. */
  buyer?: Customer;
  items: SampleItem[];
  discount?: number;
  notes?: string;
}

export interface QuotedOrder extends Story {
  via: "quotation";
  quote: SampleQuote;
}

export type SampleOrder = GoodsOrder | QuotedOrder;
