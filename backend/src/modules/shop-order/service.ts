import { randomBytes, randomInt } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { OrderChange } from "@lbl/domain/order/change";
import type { Order } from "@lbl/domain/order/order";
import { makeReference } from "@lbl/domain/values/reference";
import type { Knex, SqlEntityManager } from "@medusajs/framework/mikro-orm/knex";
import type { Context, FindConfig } from "@medusajs/framework/types";
import {
  InjectManager,
  InjectTransactionManager,
  MedusaContext,
  MedusaService,
} from "@medusajs/framework/utils";
import { isDuplicateOf } from "../../medusa/error-texts";
import { queueOrderMessages } from "../outbox/queue-order-messages";
import { PayfastNotice } from "./models/payfast-notice";
import { Receipt } from "./models/receipt";
import { Refund } from "./models/refund";
import { ShopOrder } from "./models/shop-order";
import { StatusEntry } from "./models/status-entry";
import { dateOrNull, type OrderRow, toColumns, toOrder } from "./order-rows";

export type OrderFilters = Record<string, unknown>;

/** There are 33 million references, so a second clash in a row is already very rare. */
const REFERENCE_TRIES = 5;

/** Which of `after` are new, and which differ from what they were. */
function compare<Entry extends { id: string }>(
  before: Entry[],
  after: Entry[],
): [Entry[], Entry[]] {
  const known = new Map(before.map((entry) => [entry.id, entry]));
  return [
    after.filter((entry) => !known.has(entry.id)),
    after.filter((entry) => known.has(entry.id) && !isDeepStrictEqual(known.get(entry.id), entry)),
  ];
}

export default class ShopOrderService extends MedusaService({
  ShopOrder,
  StatusEntry,
  Receipt,
  ShopOrderRefund: Refund,
  PayfastNotice,
}) {
  /** Gives a cart the reference and key that its order will have, unless it has them. */
  @InjectManager()
  async reserveReference(
    cartId: string,
    @MedusaContext() context: Context = {},
  ): Promise<OrderRow> {
    const [reserved] = await this.listShopOrders({ cart_id: cartId }, {}, context);
    if (reserved) return reserved;
    for (let tries = 1; ; tries++) {
      const reference = makeReference(randomInt);
      const key = randomBytes(16).toString("base64url");
      try {
        return await this.createShopOrders({ cart_id: cartId, reference, key }, context);
      } catch (error) {
        if (!isDuplicateOf(reference, error) || tries === REFERENCE_TRIES) throw error;
      }
    }
  }

  /** Placed orders, whole. */
  @InjectManager()
  async listOrders(
    filters: OrderFilters,
    config: FindConfig<OrderRow> = {},
    @MedusaContext() context: Context = {},
  ): Promise<Order[]> {
    const rows = await this.listShopOrders(
      { ...filters, placement: "placed" },
      { ...config, relations: ["history", "receipts", "refunds"] },
      context,
    );
    const reference = rows.filter((row) => !row.paid).map((row) => row.reference);
    const notices =
      reference.length > 0
        ? await this.listPayfastNotices({ reference, state: "received" }, {}, context)
        : [];
    const confirming = new Set(notices.map((notice) => notice.reference));
    return rows.map((row) => toOrder(row, confirming.has(row.reference)));
  }

  /**
   * Stores a change with its messages, all or nothing. `before` is null for a new order.
   * `columns` are the row's own, which are no part of an order.
   */
  @InjectManager()
  @InjectTransactionManager()
  async saveOrder(
    before: Order | null,
    change: OrderChange,
    columns: Partial<Pick<OrderRow, "placement" | "mirrored" | "visitor" | "units_held">>,
    @MedusaContext() context: Context = {},
  ): Promise<void> {
    // Medusa merges a JSON column instead of replacing it, which would keep a dropped locker.
    if (before && before.delivery !== change.order.delivery) {
      await this.updateShopOrders({ id: before.id, contents: null }, context);
    }
    await this.updateShopOrders({ ...toColumns(change.order), ...columns }, context);
    await this.saveEntries(before, change.order, context);
    // Safe: the decorator has begun a transaction, or joined the caller's.
    const manager = context.transactionManager as SqlEntityManager;
    await queueOrderMessages(manager.getTransactionContext() as Knex, before, change);
  }

  @InjectTransactionManager()
  protected async saveEntries(
    before: Order | null,
    order: Order,
    @MedusaContext() context: Context,
  ): Promise<void> {
    const toRow = <Entry extends { at: string }>(entry: Entry) => ({
      ...entry,
      shop_order_id: order.id,
      at: new Date(entry.at),
    });

    const dropped = before?.history.filter(
      ({ id }) => !order.history.some((kept) => kept.id === id),
    );
    for (const { id } of dropped ?? []) await this.deleteStatusEntries(id, context);
    const [entered, amended] = compare(before?.history ?? [], order.history);
    for (const entry of entered) {
      await this.createStatusEntries({ ...toRow(entry), undone_at: null }, context);
    }
    for (const { id, waybill_number, undone_at } of amended) {
      await this.updateStatusEntries(
        { id, waybill_number, undone_at: dateOrNull(undone_at) },
        context,
      );
    }

    const [received, changed] = compare(before?.receipts ?? [], order.receipts);
    for (const receipt of received) {
      await this.createReceipts({ ...toRow(receipt), voided_at: null }, context);
    }
    for (const { id, source, source_id, voided_at } of changed) {
      await this.updateReceipts(
        { id, source, source_id, voided_at: dateOrNull(voided_at) },
        context,
      );
    }

    const [begun, settled] = compare(before?.refunds ?? [], order.refunds);
    for (const refund of begun) await this.createShopOrderRefunds(toRow(refund), context);
    for (const { id, state, reason } of settled) {
      await this.updateShopOrderRefunds({ id, state, reason }, context);
    }
  }
}
