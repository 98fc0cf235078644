import { type Api, ok } from "./client.ts";
import { aProduct, singles, unique } from "./products.ts";

export const COLLECTION = { method: "free-collection" };
export const TO_LOCKER = { method: "locker-to-locker", locker_code: "CG9001" };
export const TO_DOOR = {
  method: "locker-to-door",
  address: "12 Sample Street",
  suburb: "Hatfield",
  city: "Pretoria",
  province: "Gauteng",
  postal_code: "0083",
};

export function aCustomer(fields: Record<string, unknown> = {}) {
  const email = `buyer-${unique()}@example.com`;
  return { first_name: "Thandi", last_name: "Example", email, phone: "082 000 0002", ...fields };
}

/** Going to Review. `fields` are laid over a collection order for a new customer. */
export function review(api: Api, items: unknown[], fields: Record<string, unknown> = {}) {
  return api.store.post("/store/checkouts", {
    items,
    customer: aCustomer(),
    delivery: COLLECTION,
    ...fields,
  });
}

export async function aCheckout(api: Api, items: unknown[], fields: Record<string, unknown> = {}) {
  return (await ok(review(api, items, fields))).checkout;
}

export function place(api: Api, checkout: any, fields: Record<string, unknown> = {}) {
  return api.store.post(`/store/checkouts/${checkout.cart_id}/place`, {
    payment_method: "bank-transfer",
    expected_total: checkout.total,
    accepted_terms: true,
    ...fields,
  });
}

/** A placed order: `{ reference, key, total, payment, cart_id }`. Without `items`, one of a new product. */
export async function placeOrder(api: Api, options: Record<string, any> = {}) {
  const {
    items,
    price = 100,
    payment_method = "bank-transfer",
    whatsapp_updates,
    ...fields
  } = options;
  const checkout = await aCheckout(api, items ?? [singles(await aProduct(api, { price }))], fields);
  const { order, payment } = await ok(place(api, checkout, { payment_method, whatsapp_updates }));
  return { ...order, payment, cart_id: checkout.cart_id };
}

type Placed = { reference: string; key?: string };

export async function ownerView(api: Api, { reference }: Placed) {
  return (await ok(api.admin.get(`/admin/shop/orders/${reference}`))).order;
}

export async function buyerView(api: Api, { reference, key }: Placed) {
  return (await ok(api.store.get(`/store/tracking/${reference}?key=${key}`))).tracking;
}

/** One of the owner's actions on an order, such as `act(api, order, "paid", { paid: true })`. */
export function act(api: Api, { reference }: Placed, action: string, body: unknown = {}) {
  return api.admin.post(`/admin/shop/orders/${reference}/${action}`, body);
}

/** Moves an order and its history into the past. */
export async function ageOrder(api: Api, { reference }: Placed, interval: string) {
  await api.sql(
    `with aged as (update shop_order set placed_at = placed_at - $2::interval,
       method_chosen_at = method_chosen_at - $2::interval where reference = $1 returning id)
     update shop_order_status set at = at - $2::interval where shop_order_id in (select id from aged)`,
    [reference, interval],
  );
}

export function runJob(api: Api, name: string) {
  return ok(api.admin.post(`/admin/shop/jobs/${name}`));
}

/** What an order has queued for its buyer and not withdrawn, as kinds, oldest first. */
export async function queuedFor(api: Api, { reference }: Placed): Promise<string[]> {
  const rows = await api.sql(
    `select news->>'kind' as kind from outbox_message
     where reference = $1 and audience = 'buyer' and channel = 'email' and state <> 'withdrawn' order by created_at`,
    [reference],
  );
  return rows.map((row) => row.kind);
}

/** Medusa's own record of an order. */
export async function medusaOrder(api: Api, order: Placed) {
  const { medusa_order_id } = await ownerView(api, order);
  const fields =
    "+status,+email,+tax_total,+discount_total,+shipping_total,+custom_display_id,*shipping_address,*payment_collections.payments";
  return (
    await ok(api.admin.get(`/admin/orders/${medusa_order_id}?fields=${encodeURIComponent(fields)}`))
  ).order;
}

/** An order that the owner enters, as the owner then sees it. */
export async function anOwnersOrder(api: Api, items: unknown[], fields: object = {}) {
  return (
    await ok(api.admin.post("/admin/shop/orders", { request_id: unique(), items, ...fields }))
  ).order;
}

/** `change` gets the lines as `{ id, quantity }`, and gives the new list. */
export async function edit(
  api: Api,
  order: Placed,
  change: (items: any[]) => unknown[],
  fields: object = {},
) {
  const { revision, items } = await ownerView(api, order);
  const listed = change(items.map(({ id, quantity }) => ({ id, quantity })));
  return act(api, order, "edit", { request_id: unique(), revision, items: listed, ...fields });
}

/** A sale over the counter, for cash unless told otherwise. */
export function aSale(api: Api, items: unknown[], fields: object = {}) {
  return anOwnersOrder(api, items, { payment: { method: "cash" }, handed_over: true, ...fields });
}

/** The reference and key in an order's link. */
export function linkOf({ reference, buyer_url }: any) {
  return { reference, key: new URL(buyer_url).searchParams.get("key")! };
}

export function replace(api: Api, order: any, fields: object = {}) {
  const items = [{ id: order.items[0].id, quantity: 1 }];
  return act(api, order, "replacement", {
    request_id: unique(),
    items,
    reason: "Snapped",
    ...fields,
  });
}
