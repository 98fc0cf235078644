import { LIMITS } from "@lbl/domain/values/limits";
import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { z } from "@medusajs/framework/zod";
import { findPromotions } from "../../features/checkout/promotions";

const withCodes = z.looseObject({ promo_codes: z.array(z.string()).max(LIMITS.basketLines) });

/** Medusa's cart routes compare codes exactly, so each is spelt for them as the owner saved it. */
export async function spellCodesAsSaved(
  req: MedusaRequest,
  _res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  const body = withCodes.safeParse(req.body).data;
  if (body) {
    const { named } = await findPromotions(req.scope, body.promo_codes);
    req.body = {
      ...body,
      promo_codes: body.promo_codes.map((code, at) => named[at]?.code ?? code),
    };
  }
  next();
}
