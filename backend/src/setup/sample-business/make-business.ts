import { SAMPLE_FILAMENT } from "@lbl/demo/business/orders";
import { type SampleEvent, timelineUntil } from "@lbl/demo/business/timeline";
import { stockHeld } from "@lbl/domain/line/line";
import { filamentRequest } from "@lbl/domain/workshop/schemas";
import type { MedusaContainer } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import {
  BUSINESS_GROUP,
  readSampleBusiness,
  type SampleBusiness,
} from "../../features/demo/sample-business";
import { ordersNamed } from "../../features/order/orders";
import { storeSetting } from "../../features/platform/settings";
import { setFilament } from "../../features/workshop/filament";
import { readShopIds } from "../../medusa/shop-ids";
import { writeOnce } from "../../medusa/write-once";
import { announce } from "../../runtime/announcements";
import { atTime } from "../../runtime/clock";
import { poolOf, selectRows } from "../../runtime/database";
import { environment } from "../../runtime/environment";
import { withShopLock } from "../../runtime/shop-lock";
import { befall } from "./order-events";
import { placeSample } from "./place-sample";
import { askForQuote, offerQuotation, uploadModels } from "./quote-events";

const store = (container: MedusaContainer, change: Partial<SampleBusiness>): Promise<void> =>
  storeSetting(poolOf(container), BUSINESS_GROUP, change);

/** For a demo that is getting its sample products. One that orders were imported into is not new. */
export async function planSampleBusiness(container: MedusaContainer): Promise<void> {
  const orders = await selectRows(container, "select from shop_order limit 1");
  const isWanted = environment().SAMPLE_ORDERS === "on" && orders.length === 0;
  await store(container, { until: isWanted ? new Date().toISOString() : null });
}

type Uploads = ReturnType<typeof uploadModels>;

/** Notes in `business` what it makes. Each event can be repeated. */
async function play(
  container: MedusaContainer,
  event: SampleEvent,
  business: SampleBusiness,
  uploads: Uploads,
): Promise<void> {
  const { references, quote_ids } = business;
  const { serial } = event;
  if ("order" in event) {
    if (event.kind !== "placed") return befall(container, references[serial], event);
    references[serial] = (await placeSample(container, event.order, serial, business)).reference;
  } else if (event.kind === "asked") {
    quote_ids[serial] = await askForQuote(container, event.quote, (await uploads).get(event.quote));
  } else {
    await offerQuotation(container, quote_ids[serial], event.quote);
  }
}

/** Gives back what the orders took, so that each product has the stock that the catalogue lists. */
async function restock(container: MedusaContainer, { references }: SampleBusiness): Promise<void> {
  const taken = (await ordersNamed(container, Object.values(references)))
    .flatMap(({ lines }) => lines.filter(({ stock_outcome }) => stock_outcome !== "released"))
    .flatMap(stockHeld);
  const { location_id: locationId } = await readShopIds(container);
  const adjustments = [...Map.groupBy(taken, (draw) => draw.inventory_item_id)].map(
    ([inventoryItemId, draws]) => ({
      ...{ inventoryItemId, locationId },
      adjustment: draws.reduce((sum, { units }) => sum + units, 0),
    }),
  );
  const inventory = container.resolve(Modules.INVENTORY);
  const request = { scope: BUSINESS_GROUP, request_id: "restock", body: {} };
  const outcome = { id: BUSINESS_GROUP, summary: "The samples were restocked." };
  await withShopLock(() =>
    writeOnce(inventory, { request, outcome }, (context) =>
      inventory.adjustInventory(adjustments, context),
    ),
  );
  await announce(container, "catalog");
}

/**
 * Plays a few months of trade through the shop's own features, each event at its own time and all in
 * order, so that invoices are numbered as they are dated. A start that is cut short goes on where it was.
 */
export async function makeSampleBusiness(container: MedusaContainer): Promise<void> {
  const business = await readSampleBusiness(container);
  if (!business.until || business.is_made) return;

  if (business.events_done === 0) {
    for (const spool of SAMPLE_FILAMENT) await setFilament(container, filamentRequest.parse(spool));
  }
  const events = timelineUntil(new Date(business.until)).slice(business.events_done);
  // Another process measures the models while the first orders are placed.
  const asked = events.flatMap((event) => (event.kind === "asked" ? event.quote : []));
  const uploads = uploadModels(container, asked);
  for (const event of events) {
    await atTime(event.at, () => play(container, event, business, uploads));
    business.events_done++;
    await store(container, business);
  }
  await restock(container, business);
  // The shop has served nobody yet, so these are all the samples' old news.
  await poolOf(container)("outbox_message").delete();
  await store(container, { is_made: true });
}
