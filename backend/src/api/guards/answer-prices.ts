import type { MedusaRequest, MiddlewareRoute } from "@medusajs/framework/http";
import type { CreateCartCreateLineItemDTO } from "@medusajs/framework/types";
import { Modules } from "@medusajs/framework/utils";
import { itemChecker, priceReader } from "../../features/checkout/basket-lines";
import { itemOnLine } from "../../features/checkout/read-cart";
import { CARRIER } from "../../medusa/carrier";

/** Medusa knows nothing of what answers cost. Placing the order checks them and the price again. */

type Line = Partial<Pick<CreateCartCreateLineItemDTO, "variant_id" | "quantity" | "metadata">>;

async function priceOf(
  req: MedusaRequest,
  { variant_id = "", quantity, metadata }: Line,
): Promise<number> {
  const item = { ...itemOnLine(variant_id, metadata, "metadata"), quantity: Number(quantity) };
  const line = (await itemChecker(req.scope, [item], "shopper"))(item, 0);
  return (await priceReader(req.scope, [line]))(line, 0);
}

const hasAnswers = ({ variant_id, metadata }: Line): boolean =>
  variant_id !== CARRIER.variant_id && Boolean(metadata?.answers);

async function priceNewLines(
  req: MedusaRequest<Line & { items?: Line[] }>,
  _res: unknown,
  next: () => void,
): Promise<void> {
  for (const line of (req.validatedBody.items ?? [req.validatedBody]).filter(hasAnswers))
    Object.assign(line, { unit_price: await priceOf(req, line), is_tax_inclusive: true });
  next();
}

async function priceChangedLine(
  req: MedusaRequest<Line>,
  _res: unknown,
  next: () => void,
): Promise<void> {
  const { id: cart_id, line_id: id } = req.params;
  const change = req.validatedBody;
  const [before] = await req.scope.resolve(Modules.CART).listLineItems({ id, cart_id });
  const after = { ...before, ...change, metadata: { ...before?.metadata, ...change.metadata } };
  if (before && change.quantity !== 0 && (hasAnswers(before) || hasAnswers(after)))
    Object.assign(change, { unit_price: await priceOf(req, after) });
  next();
}

export const priceAnswers: MiddlewareRoute[] = [
  { matcher: "/store/carts", methods: ["POST"], middlewares: [priceNewLines] },
  { matcher: "/store/carts/:id/line-items", methods: ["POST"], middlewares: [priceNewLines] },
  {
    matcher: "/store/carts/:id/line-items/:line_id",
    methods: ["POST"],
    middlewares: [priceChangedLine],
  },
];
