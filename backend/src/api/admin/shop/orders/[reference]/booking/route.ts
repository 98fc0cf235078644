import { bookingRequest, dropBookingQuery } from "@lbl/domain/delivery/courier-schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { bookParcel, dropBooking } from "../../../../../../features/delivery/book-parcel";
import { readParcel } from "../../../../../../features/delivery/parcel";
import { findOrder } from "../../../../../../features/order/orders";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const order = await findOrder(req.scope, req.params.reference);
  res.json({ parcel: await readParcel(req.scope, order) });
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { box } = parseInput(bookingRequest, req.body);
  const order = await findOrder(req.scope, req.params.reference);
  await bookParcel(req.scope, order, box);
  res.json({ parcel: await readParcel(req.scope, order) });
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const how = parseInput(dropBookingQuery, req.query);
  const order = await findOrder(req.scope, req.params.reference);
  await dropBooking(req.scope, order.reference, how);
  res.json({ parcel: await readParcel(req.scope, order) });
}
