import { z } from "zod";
import { deliveryChoiceSchema } from "../delivery/schemas.ts";
import {
  answerSchema,
  checkOwnerItem,
  listOfItems,
  ownerItemFields,
  quantity,
} from "../line/schemas.ts";
import { ownerPayment } from "../money/owner-schemas.ts";
import {
  amount,
  id,
  line,
  paragraphs,
  requestId,
  requiredLine,
  wholeNumber,
} from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { companyRequest } from "./company.ts";
import { flag, status } from "./owner-schemas.ts";
import { partialCustomerSchema } from "./schemas.ts";

const yesOrNo = z.boolean("Must be true or false.");

const cancelOrderRequest = z.object({ goods_returned: z.boolean().optional() });
export const removeOrderQuery = z.object({ goods_returned: flag.optional() });
export const statusRequest = cancelOrderRequest.extend({
  status,
  waybill_number: line(60).nullish(),
});
export const undoRequest = z.object({ entry_id: id });
export const deliveredRequest = z.object({ delivered: yesOrNo });
export const detailsRequest = z.object({
  customer: partialCustomerSchema.optional(),
  company: companyRequest.nullish().describe("Null takes it off. An issued invoice stays as it is"),
  delivery: deliveryChoiceSchema.optional(),
});

const shippingPrice = amount.optional().describe("In place of the shop's own price. 0 waives it");

const sellAnyway = yesOrNo
  .default(false)
  .describe("Raise a count that is too low, where it would be a 409. A repeat may change this");

export const ownerOrderRequest = z.object({
  request_id: requestId,
  items: listOfItems(ownerItemFields.superRefine(checkOwnerItem)),
  customer: partialCustomerSchema.prefault({}),
  company: companyRequest.nullish(),
  delivery: deliveryChoiceSchema
    .optional()
    .describe(
      "Collection if left out, which the buyer of an unpaid order can change from its link",
    ),
  notes: paragraphs(LIMITS.notes).nullish(),
  discount: amount.default(0).describe("Rand off the goods"),
  shipping_price: shippingPrice,
  deposit: amount.default(0).describe("The amount at which work may start"),
  payment: ownerPayment.optional(),
  handed_over: yesOrNo.default(false).describe("It is received at once, and has no print jobs"),
  sell_anyway: sellAnyway,
});

const editedItem = ownerItemFields
  .extend({
    id: id.optional().describe("A line that stays, with its price, colour and answers"),
    // A line that is sent back as it was shown has its answers as a list.
    answers: ownerItemFields.shape.answers
      .or(z.array(answerSchema).transform(() => undefined))
      .optional(),
    quantity: wholeNumber(0, LIMITS.lineQuantity).describe("0 takes it off"),
  })
  .superRefine((item, context) => void (item.id ?? checkOwnerItem(item, context)));

export const editRequest = z.object({
  request_id: requestId,
  revision: wholeNumber(0, 1_000_000, "Send the revision of the order that you saw."),
  items: listOfItems(editedItem).describe("The list replaces the list"),
  delivery: deliveryChoiceSchema.optional(),
  shipping_price: amount
    .nullish()
    .describe("0 waives it, and null goes back to the shop's own price"),
  notify: yesOrNo.default(true).describe("E-mail the buyer"),
  preview: yesOrNo.default(false).describe("Change nothing"),
});

export const replacementRequest = z.object({
  request_id: requestId,
  items: listOfItems(z.object({ id, quantity })),
  reason: requiredLine(255).describe("Kept as a private note on the new order"),
  sell_anyway: sellAnyway,
});

export const noteRequest = z.object({
  text: paragraphs(LIMITS.notes).min(1, "Required"),
  request_id: requestId.optional(),
});

export type OwnerOrderRequest = z.infer<typeof ownerOrderRequest>;
export type EditRequest = z.infer<typeof editRequest>;
export type ReplacementRequest = z.infer<typeof replacementRequest>;
export type DetailsRequest = z.infer<typeof detailsRequest>;
