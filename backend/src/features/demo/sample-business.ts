import { isSampleBuyer } from "@lbl/demo/business/buyers";
import type { Order } from "@lbl/domain/order/order";
import type { MedusaContainer } from "@medusajs/framework/types";
import { SHOP_SETTINGS_MODULE } from "../../modules/shop-settings";
import { selectRows } from "../../runtime/database";
import { isDemo } from "../../runtime/environment";
import type { OutboxRow } from "../messages/outbox-rows";
import { lookUpOrder } from "../order/orders";

export const BUSINESS_GROUP = "sample_business";

/** How far a new demo has got with its sample orders and quotes, and which they are. */
export type SampleBusiness = {
  /** The time that its events lead up to. Null in a shop that has none. */
  until: string | null;
  events_done: number;
  is_made: boolean;
  /** By their places in the lists of samples. */
  references: Record<number, string>;
  quote_ids: Record<number, string>;
};

export async function readSampleBusiness(container: MedusaContainer): Promise<SampleBusiness> {
  const none = { until: null, events_done: 0, is_made: false, references: {}, quote_ids: {} };
  if (!isDemo()) return none;
  return container.resolve(SHOP_SETTINGS_MODULE).readGroup<SampleBusiness>(BUSINESS_GROUP, none);
}

/** Meanwhile no job may judge its orders by today's date, or replace the lockers that they go to. */
export async function isMakingSamples(container: MedusaContainer): Promise<boolean> {
  const { until, is_made } = await readSampleBusiness(container);
  return until !== null && !is_made;
}

/** One of the samples, however it has been changed, or a later order for one of their buyers. */
export async function isSampleOrder(container: MedusaContainer, order: Order): Promise<boolean> {
  const { until, references } = await readSampleBusiness(container);
  if (!until) return false;
  const samples = Object.values(references);
  return (
    [order.reference, order.replaces].some((reference) => samples.includes(reference ?? "")) ||
    isSampleBuyer(order.customer)
  );
}

function quoteIdOf(news: object): string | undefined {
  // Every kind of news about a request, and every webhook, has one of these two shapes.
  const { quote_id, event } = news as { quote_id?: string; event?: { data?: { id?: string } } };
  return quote_id ?? event?.data?.id;
}

const CONTACT = "select email, phone from quote where id = :id";

/**
 * Such a message is written, and never leaves, whatever services the demo has been given. An alert is
 * not one: it reaches only a device on which the owner has asked to hear what the dashboard shows.
 */
export async function isAboutSample(
  container: MedusaContainer,
  { channel, reference, news }: OutboxRow,
): Promise<boolean> {
  if (channel === "push" || !(await readSampleBusiness(container)).until) return false;
  const order = await lookUpOrder(container, reference ?? "");
  if (order) return isSampleOrder(container, order);
  const id = quoteIdOf(news) ?? null;
  const [contact] = await selectRows<{ email: string; phone: string | null }>(container, CONTACT, {
    id,
  });
  return contact !== undefined && isSampleBuyer(contact);
}
