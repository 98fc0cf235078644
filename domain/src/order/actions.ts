import { followParcel } from "../delivery/parcel-stage.ts";
import { keepExcess, letGoOut, voidCharge, writeOff } from "../money/charging.ts";
import {
  recordOwnerReceipt,
  recordReceipt,
  setPaymentMethod,
  voidOwnerReceipts,
  voidReceipt,
} from "../money/paying.ts";
import { beginPayfastRefund, recordRefund, settlePayfastRefund } from "../money/refunding.ts";
import { recordCredit } from "../money/statement-credit.ts";
import { markJob, setStatusAndMark, undoStatusAndMark } from "../workshop/marking.ts";
import { followShelf } from "../workshop/shelf-orders.ts";
import { amend } from "./amending.ts";
import type { Clock, OrderChange } from "./change.ts";
import { completeAsBuyer } from "./completing.ts";
import { applyDeadlines, cancelAsBuyer, cancelAsOwner, remove } from "./ending.ts";
import { eraseBuyer, forgetFiles } from "./erasing.ts";
import { followOldSite, moveIn } from "./moving-in.ts";
import { addNote, deleteNote } from "./noting.ts";
import type { Order } from "./order.ts";
import { correctDetails, handOver, setDelivered, stopWhatsappUpdates } from "./progress.ts";

/** Everything that can happen to a placed order. A rule gives back the same order to change nothing. */
const RULES = {
  amend,
  completeAsBuyer,
  addNote,
  deleteNote,
  handOver,
  moveIn,
  followOldSite,
  setStatus: setStatusAndMark,
  undoStatus: undoStatusAndMark,
  markJob,
  followParcel,
  setDelivered,
  correctDetails,
  stopWhatsappUpdates,
  cancelAsOwner,
  cancelAsBuyer,
  remove,
  eraseBuyer,
  forgetFiles,
  applyDeadlines,
  recordReceipt,
  recordCredit,
  recordOwnerReceipt,
  voidOwnerReceipts,
  voidReceipt,
  setPaymentMethod,
  keepExcess,
  writeOff,
  voidCharge,
  letGoOut,
  recordRefund,
  beginPayfastRefund,
  settlePayfastRefund,
};

type Rules = typeof RULES;
type InputOf<Rule> = Rule extends (order: Order, input: infer Input, clock: Clock) => OrderChange
  ? Input
  : never;

export type OrderAction = {
  [Name in keyof Rules]: { type: Name } & InputOf<Rules[Name]>;
}[keyof Rules];

export function applyAction(order: Order, action: OrderAction, clock: Clock): OrderChange {
  // OrderAction pairs each name with its own rule's input, which the compiler cannot follow here.
  const rule = RULES[action.type] as (
    order: Order,
    input: OrderAction,
    clock: Clock,
  ) => OrderChange;
  const change = rule(order, action, clock);
  return change.order === order
    ? change
    : { ...change, order: followShelf(order, change.order, clock) };
}
