import type { MedusaRequest, MedusaResponse, MiddlewareRoute } from "@medusajs/framework/http";
import { refetchCart } from "@medusajs/medusa/api/store/carts/helpers";
import { settlePartLines } from "../../features/checkout/settle-part-lines";

/** Deleting a line answers with the cart as its `parent`. */
type Reply = Partial<Record<"cart" | "parent", { id: string }>>;

/**
 * Medusa has no hook between a change to a cart's lines and its reply. So the reply is held back
 * until the uploads on the cart are priced together, and then has the cart as it is.
 */
function settleBeforeReply(
  req: MedusaRequest,
  res: MedusaResponse,
  next: (error?: unknown) => void,
): void {
  const send = res.json.bind(res);
  const settle = async (reply: Reply): Promise<void> => {
    const field = reply.parent ? "parent" : "cart";
    const id = reply[field]?.id;
    if (id === undefined || !(await settlePartLines(req.scope, id))) return void send(reply);
    const cart: unknown = await refetchCart(id, req.scope, req.queryConfig.fields);
    send({ ...reply, [field]: cart });
  };
  res.json = (reply) => {
    res.json = send;
    // Safe: these routes answer with an object, an error's too.
    settle(reply as Reply).catch(next);
    return res;
  };
  next();
}

export const priceParts = [
  "/store/carts",
  "/store/carts/:id/line-items",
  "/store/carts/:id/line-items/:line_id",
].map((matcher): MiddlewareRoute => ({
  matcher,
  methods: ["POST", "DELETE"],
  middlewares: [settleBeforeReply],
}));
