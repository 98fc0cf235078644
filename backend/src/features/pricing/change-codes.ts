import { promotionNamed } from "@lbl/domain/checkout/promo-code";
import { checkPeriod } from "@lbl/domain/pricing/period";
import type { Code, CodeChange, CodeRequest } from "@lbl/domain/pricing/schemas";
import { CURRENCY } from "@lbl/domain/values/rand";
import { invalidField, ShopError } from "@lbl/domain/values/shop-error";
import type { CreatePromotionDTO, MedusaContainer } from "@medusajs/framework/types";
import { generateEntityId, Modules } from "@medusajs/framework/utils";
import { writeOnce } from "../../medusa/write-once";
import { withNamedLock } from "../../runtime/named-lock";
import { findRepeat } from "../../runtime/requests";
import { campaignMark, findCode, MINIMUM_OF, NO_LIMIT } from "./codes";

function methodOf(code: CodeRequest): CreatePromotionDTO["application_method"] {
  const across = { allocation: "across", currency_code: CURRENCY } as const;
  if (code.kind === "free_shipping")
    return { ...across, type: "percentage", target_type: "shipping_methods", value: 100 };
  return {
    ...across,
    type: code.kind === "rand" ? "fixed" : "percentage",
    target_type: "order",
    value: code.value,
  };
}

function promotionOf(id: string, request: CodeRequest): CreatePromotionDTO & { id: string } {
  const { code, minimum, limit, once_each, starts_at, ends_at } = request;
  return {
    ...{ id, code, limit: limit ?? NO_LIMIT, is_tax_inclusive: true },
    type: "standard",
    status: "active",
    application_method: methodOf(request),
    rules: minimum ? [{ attribute: MINIMUM_OF, operator: "gte", values: [String(minimum)] }] : [],
    campaign: {
      ...{ name: code, campaign_identifier: campaignMark(id), starts_at, ends_at },
      ...(once_each && {
        budget: { type: "use_by_attribute", attribute: "customer_email", limit: 1 },
      }),
    },
  };
}

export async function addCode(container: MedusaContainer, code: CodeRequest): Promise<Code> {
  const { request_id, ...body } = code;
  const request = { scope: "code", request_id, body };
  const promotions = container.resolve(Modules.PROMOTION);
  const added = await withNamedLock(container, "codes", async () => {
    const repeated = await findRepeat(container, request);
    if (repeated) return repeated;
    checkPeriod(code, true, new Date());
    const known = await promotions.listPromotions({}, { select: ["id", "code"] });
    if (
      promotionNamed(
        code.code,
        known.map((one) => ({ code: one.code ?? "" })),
      )
    )
      throw invalidField("code", "There is a code like this already.");
    const id = generateEntityId(undefined, "promo");
    const outcome = { id, summary: `The code ${code.code} was added.` };
    return writeOnce(promotions, { request, outcome }, (context) =>
      promotions.createPromotions(promotionOf(id, code), context),
    );
  });
  return findCode(container, added);
}

export async function changeCode(
  container: MedusaContainer,
  id: string | undefined,
  { active, limit, ...dates }: CodeChange,
): Promise<Code> {
  const code = await findCode(container, id);
  const promotions = container.resolve(Modules.PROMOTION);
  const hasDates = dates.starts_at !== undefined || dates.ends_at !== undefined;
  if (!code.terms && (hasDates || limit !== undefined))
    throw new ShopError("not_allowed", "This code was made under Promotions. Change it there.");
  const { used = 0, campaign_id } = await promotions.retrievePromotion(code.id);
  if (limit && limit < used) throw invalidField("limit", `It has been used ${used} times already.`);
  checkPeriod({ ...code, ...dates }, false, new Date());
  if (hasDates && campaign_id) await promotions.updateCampaigns({ id: campaign_id, ...dates });
  await promotions.updatePromotions({
    id: code.id,
    ...(active !== undefined && { status: active ? "active" : "inactive" }),
    ...(limit !== undefined && { limit: limit ?? NO_LIMIT }),
  });
  return findCode(container, id);
}

export async function deleteCode(container: MedusaContainer, id?: string): Promise<string> {
  const code = await findCode(container, id);
  const promotions = container.resolve(Modules.PROMOTION);
  const { campaign_id } = await promotions.retrievePromotion(code.id);
  await promotions.softDeletePromotions(code.id);
  if (code.terms && campaign_id) await promotions.softDeleteCampaigns(campaign_id);
  return code.id;
}
