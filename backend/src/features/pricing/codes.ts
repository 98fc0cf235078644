import { promotionNamed } from "@lbl/domain/checkout/promo-code";
import { periodOf } from "@lbl/domain/pricing/period";
import { whyRefused } from "@lbl/domain/pricing/refusal";
import type { Code } from "@lbl/domain/pricing/schemas";
import { ShopError } from "@lbl/domain/values/shop-error";
import type { MedusaContainer, PromotionDTO } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { readActivePromotions } from "../../medusa/promotions";
import { queryRows } from "../../medusa/query";
import { selectRows } from "../../runtime/database";
import { publicUrl } from "../../runtime/environment";

/** A code is a promotion of Medusa's, with a campaign of its own for the dates and for once each. */

export const campaignMark = (promotionId: string): string => `code ${promotionId}`;

/** Medusa's name for the goods with VAT, before discounts. */
export const MINIMUM_OF = "original_item_total";

/** Medusa counts uses only under a limit. With this one, a limit that is set later takes in the earlier uses. */
export const NO_LIMIT = 1_000_000_000;

function termsOf({
  id,
  campaign,
  application_method: method,
  rules = [],
}: PromotionDTO): Code["terms"] {
  if (!method || campaign?.campaign_identifier !== campaignMark(id)) return null;
  const minimum = rules.find(({ attribute }) => attribute === MINIMUM_OF)?.values[0]?.value;
  return {
    kind:
      method.target_type === "shipping_methods"
        ? "free_shipping"
        : method.type === "fixed"
          ? "rand"
          : "percent",
    value: Number(method.value),
    minimum: minimum ? Number(minimum) : null,
    once_each: campaign.budget?.type === "use_by_attribute",
  };
}

const STANDING_ORDERS =
  "select medusa_order_id as id from shop_order where medusa_order_id = any(:ids) and not promotions_returned and placement = 'placed' and deleted_at is null";

async function usesOf(
  container: MedusaContainer,
  promotion_id: string[],
): Promise<Map<string, unknown[]>> {
  const links = await queryRows<Record<"order_id" | "promotion_id", string>>(container, {
    entity: "order_promotion",
    fields: ["order_id", "promotion_id"],
    filters: { promotion_id },
  });
  const orders = await selectRows<{ id: string }>(container, STANDING_ORDERS, {
    ids: links.map(({ order_id }) => order_id),
  });
  const standing = new Set(orders.map(({ id }) => id));
  return Map.groupBy(
    links.filter(({ order_id }) => standing.has(order_id)),
    (link) => link.promotion_id,
  );
}

export async function listCodes(
  container: MedusaContainer,
  only: { id?: string } = {},
): Promise<Code[]> {
  const promotions = await container.resolve(Modules.PROMOTION).listPromotions(
    { ...only, is_automatic: false },
    {
      relations: ["application_method", "campaign.budget", "rules.values"],
      order: { created_at: "DESC" },
    },
  );
  const uses = await usesOf(
    container,
    promotions.map(({ id }) => id),
  );
  return promotions.map((promotion) => {
    const { id, code = "", status, campaign, limit = null } = promotion;
    return {
      ...{
        id,
        code,
        limit: limit === NO_LIMIT ? null : limit,
        terms: termsOf(promotion),
        active: status === "active",
      },
      ...periodOf(campaign ?? {}, new Date()),
      uses: uses.get(id)?.length ?? 0,
      url: publicUrl(`/products?code=${encodeURIComponent(code.trim())}`),
    };
  });
}

export async function findCode(container: MedusaContainer, id = ""): Promise<Code> {
  const [code] = await listCodes(container, { id });
  if (!code) throw new ShopError("not_found", "This code does not exist.");
  return code;
}

/** For a shopper whose code took nothing off. One that is unknown or switched off gets no reason. */
export async function explainRefusal(
  container: MedusaContainer,
  typed: string,
  goods: number,
): Promise<string | null> {
  const named = promotionNamed(typed, await readActivePromotions(container, { withCodes: true }));
  const [code] = named ? await listCodes(container, { id: named.id }) : [];
  return code ? whyRefused(code, goods) : null;
}
