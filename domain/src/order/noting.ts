import { LIMITS } from "../values/limits.ts";
import { invalidField } from "../values/shop-error.ts";
import { type Clock, type OrderChange, refuseIfErased } from "./change.ts";
import type { Order } from "./order.ts";

/** The owner's private notes. A cancelled or closed order takes them too. */

export function addNote(
  order: Order,
  { text }: { text: string; request_id?: string },
  clock: Clock,
): OrderChange {
  refuseIfErased(order);
  if (order.private_notes.length >= LIMITS.privateNotes) {
    throw invalidField("text", `An order takes ${LIMITS.privateNotes} notes. Delete one first.`);
  }
  const note = { id: clock.newId(), text, at: clock.now };
  return { order: { ...order, private_notes: [...order.private_notes, note] } };
}

export function deleteNote(order: Order, { id }: { id: string }): OrderChange {
  const private_notes = order.private_notes.filter((note) => note.id !== id);
  const isGone = private_notes.length === order.private_notes.length;
  return { order: isGone ? order : { ...order, private_notes } };
}
