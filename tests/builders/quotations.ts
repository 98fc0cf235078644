import { type Api, ok } from "./client.ts";
import { aCustomer, COLLECTION } from "./orders.ts";
import { aQuote } from "./quotes.ts";

export const KNOBS = { title: "Knob", quantity: 80, unit_price: 75 };

export const COMPANY = {
  name: "Example Engineering (Pty) Ltd",
  address: "4 Sample Road\nBloemfontein 9301",
  vat_number: "4987654321",
  order_number: "PO-7731",
};

export function quoteFor(api: Api, { id }: { id: string }, fields: object = {}) {
  return api.admin.post(`/admin/shop/quotes/${id}/quotation`, { lines: [KNOBS], ...fields });
}

/** Without arguments, R6 000 of knobs for a new request. */
export async function aQuotation(api: Api, fields: object = {}, quote?: { id: string }) {
  return (await ok(quoteFor(api, quote ?? (await aQuote(api)), fields))).quotation;
}

export async function quotationView(api: Api, { id, key, revision }: any) {
  return (await ok(api.store.get(`/store/quotations/${id}?key=${key}&revision=${revision}`)))
    .quotation;
}

export function acceptance({ id, key, revision, total }: any, fields: object = {}) {
  return {
    ...{ key, revision, expected_total: total, accepted_terms: true },
    customer: aCustomer({ email: `${id.toLowerCase()}@example.com` }),
    delivery: COLLECTION,
    payment_method: "bank-transfer",
    ...fields,
  };
}

export function accept(api: Api, quotation: any, fields: object = {}) {
  return api.store.post(`/store/quotations/${quotation.id}/accept`, acceptance(quotation, fields));
}

export function replyTo(
  api: Api,
  { id, key, revision }: any,
  how: "decline" | "change",
  fields: object = {},
) {
  return api.store.post(`/store/quotations/${id}/${how}`, { key, revision, ...fields });
}

/** Moves its last day to so many days from today. */
export async function endValidity(api: Api, { id }: { id: string }, days: number) {
  await api.sql(
    `with ended as (update quote set valid_until = (now() at time zone 'Africa/Johannesburg')::date + $2::int
       where id = $1 returning valid_until)
     update quote_event set contents = contents || (select to_jsonb(ended) from ended)
     where quote_id = $1 and contents->>'kind' = 'quoted'`,
    [id, days],
  );
}
