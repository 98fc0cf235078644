import type { Body } from "@lbl/domain/api/calls";
import type { Counter } from "@lbl/domain/counter/schemas";
import { shippingCharge } from "@lbl/domain/delivery/free-shipping";
import { lineCents } from "@lbl/domain/line/line";
import { ownerOrderRequest } from "@lbl/domain/order/owner-requests";
import type { Customer, Totals } from "@lbl/domain/order/schemas";
import { amount } from "@lbl/domain/values/fields";
import { formatCents, toCents, toRand } from "@lbl/domain/values/rand";
import type { Resolver } from "react-hook-form";
import { schemaResolver } from "../forms/validation";
import { chosenDelivery, type DeliveryValues, deliveryValues } from "../orders/delivery-fields";
import { type DraftLine, itemOf } from "./draft-line";

/** All of a new order but its lines, as it is typed. */
export interface OrderValues {
  customer: Customer;
  delivery: DeliveryValues;
  discount: string;
  waives_shipping: boolean;
}

/** What is ready to be sent, once it is known how it is paid. */
export interface Entry {
  body: Omit<Body<"POST /admin/shop/orders">, "request_id">;
  lines: DraftLine[];
  total: number;
}

export const NOTHING_TYPED: OrderValues = {
  customer: { first_name: "", last_name: "", email: "", phone: "" },
  delivery: deliveryValues(),
  discount: "",
  waives_shipping: false,
};

const goodsOf = (lines: DraftLine[]): number =>
  lines.reduce((sum, line) => sum + lineCents(line), 0);

/** `10%` becomes rand. Anything else is left for the schema to read or refuse. */
function discountOf({ discount }: OrderValues, lines: DraftLine[]): number | string {
  const percent = /^\s*(\d+(?:[.,]\d+)?)\s*%\s*$/.exec(discount)?.[1];
  if (!percent) return discount.trim() || 0;
  return toRand(Math.round((goodsOf(lines) * Number(percent.replace(",", "."))) / 100));
}

function typedPart(values: OrderValues, lines: DraftLine[]): unknown {
  return {
    customer: values.customer,
    delivery: chosenDelivery(values.delivery),
    discount: discountOf(values, lines),
    shipping_price: values.waives_shipping ? 0 : undefined,
  };
}

const typedSchema = ownerOrderRequest.pick({
  customer: true,
  delivery: true,
  discount: true,
  shipping_price: true,
});

export function orderResolver(lines: DraftLine[]): Resolver<OrderValues> {
  const goods = goodsOf(lines);
  const schema = typedSchema.refine(({ discount }) => toCents(discount) <= goods, {
    path: ["discount"],
    error: `The items come to only ${formatCents(goods)}.`,
  });
  return schemaResolver(schema, (values) => typedPart(values, lines));
}

/** Worked out here too, as a sale cannot wait for a signal. */
export function totalsOf(values: OrderValues, lines: DraftLine[], { shipping }: Counter): Totals {
  const goods = goodsOf(lines);
  const off = Math.min(goods, toCents(amount.safeParse(discountOf(values, lines)).data ?? 0));
  const terms = shipping.find(({ method }) => method === values.delivery.method);
  const shipping_total =
    terms && !values.waives_shipping
      ? shippingCharge(terms.price, toRand(goods - off), terms.free_from)
      : 0;
  const total = toRand(goods - off + toCents(shipping_total));
  return { item_total: toRand(goods), discount_total: toRand(off), shipping_total, total };
}

/** For values that have passed `orderResolver`. Each line has its price, so the total is the one shown. */
export function entryOf(values: OrderValues, lines: DraftLine[], counter: Counter): Entry {
  const body = { ...typedSchema.parse(typedPart(values, lines)), items: lines.map(itemOf) };
  return { body, lines, total: totalsOf(values, lines, counter).total };
}
