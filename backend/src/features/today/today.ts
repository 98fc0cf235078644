import { ORDER_VIEWS, type OrderView } from "@lbl/domain/order/owner-schemas";
import { stepsToGoingLive } from "@lbl/domain/platform/going-live";
import type { Today } from "@lbl/domain/today/schemas";
import { DAY_MS, localDate } from "@lbl/domain/values/calendar";
import { gramsShort } from "@lbl/domain/workshop/filament-groups";
import type { MedusaContainer } from "@medusajs/framework/types";
import { environment, isDemo } from "../../runtime/environment";
import { readCatalog } from "../catalog/catalog-view";
import { readCourierTrouble } from "../delivery/courier-trouble";
import { listMessages } from "../messages/messages";
import { listInbox } from "../messages/whatsapp/inbox";
import { listMoneyConcerns } from "../money/money-concerns";
import { offeredPaymentMethods } from "../money/payment";
import { hasMovedIn } from "../old-site/imports";
import { listOwnerOrders } from "../order/order-list";
import { listOrders } from "../order/orders";
import { toOwnerOrder } from "../order/owner-order";
import { readBackups } from "../platform/backups";
import { readDiskTrouble } from "../platform/disk";
import { readSettings } from "../platform/settings";
import { listExpiring } from "../quote/quotes";
import { readStorageWarning } from "../quote/storage";
import { listFilament } from "../workshop/filament";
import { listLowStock } from "../workshop/shelves";
import { readSales } from "./sales";

const SHOWN = 5;

const FURTHEST_FIRST = { order: { status_rank: "DESC", placed_at: "ASC" } };

/** Enough to see Monday's on a Friday. */
const EXPIRING_WITHIN_DAYS = 3;

async function readExpiring(
  container: MedusaContainer,
  today: string,
): Promise<Today["expiring_quotations"]> {
  const last = localDate(new Date(Date.now() + EXPIRING_WITHIN_DAYS * DAY_MS));
  const quotes = await listExpiring(container, today, last);
  return quotes.flatMap(({ quotation, name, whatsapp_url }) =>
    quotation ? { ...quotation, name, whatsapp_url } : [],
  );
}

/** Work is done oldest first. A payment is likeliest on the newest order. */
async function readPile(container: MedusaContainer, view: OrderView): Promise<Today["piles"][0]> {
  const { count, orders } = await listOwnerOrders(container, {
    view,
    sort: "created_at",
    direction: view === "awaiting_payment" ? "desc" : "asc",
    limit: SHOWN,
    offset: 0,
  });
  return { view, count, orders };
}

async function readFailedMessages(container: MedusaContainer): Promise<Today["failed_messages"]> {
  const { count, messages } = await listMessages(container, {
    troubled: true,
    limit: SHOWN,
    offset: 0,
  });
  return { count, messages };
}

export async function readToday(container: MedusaContainer): Promise<Today> {
  const date = localDate(new Date());
  const [piles, concerns, failed_messages, sales, settings, catalog] = await Promise.all([
    Promise.all(ORDER_VIEWS.map((view) => readPile(container, view))),
    listMoneyConcerns(container),
    readFailedMessages(container),
    readSales(container, date),
    readSettings(container),
    readCatalog(container),
  ]);
  const backups = await readBackups(container);
  return {
    date,
    piles,
    concerns,
    balances: (await listOrders(container, { on_deposit: true, paid: false }, FURTHEST_FIRST)).map(
      (order) => toOwnerOrder(order, settings),
    ),
    expiring_quotations: await readExpiring(container, date),
    failed_messages,
    courier: await readCourierTrouble(container),
    inbox: await listInbox(container, { done: false, limit: SHOWN, offset: 0 }),
    low_stock: await listLowStock(container),
    short_filament: (await listFilament(container)).filter((one) => gramsShort(one) > 0),
    sales,
    going_live: stepsToGoingLive({
      demo: isDemo(),
      publicUrl: environment().PUBLIC_URL,
      settings,
      takesPayment: offeredPaymentMethods(settings).length > 0,
      sendsEmail: environment().SMTP_URL !== undefined,
      hasOffSiteCopy: Boolean(backups.copy?.made_at),
      hasMovedIn: await hasMovedIn(container),
      hasProductOnSale: catalog.entries.some(({ forShoppers }) => forShoppers),
    }),
    storage: await readStorageWarning(container),
    disk_trouble: await readDiskTrouble(),
    paused: settings.pause_message !== null,
    backup_trouble: backups.troubles.find(({ step }) => step === "backup")?.detail ?? null,
    backups,
  };
}
