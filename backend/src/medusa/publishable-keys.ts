import {
  ApiLoader,
  type MedusaNextFunction,
  type MedusaResponse,
  type MedusaStoreRequest,
} from "@medusajs/framework/http";
import { PUBLISHABLE_KEY_HEADER } from "@medusajs/framework/utils";
import { remembered } from "../runtime/remembered";

const KEY_CHECK = "ensurePublishableApiKeyMiddleware";

/** Any of Medusa's admin writes, such as revoking a key, empties it. */
const acceptedKeys = remembered("settings", () =>
  Promise.resolve(new Map<unknown, MedusaStoreRequest["publishable_key_context"]>()),
);

/** Medusa looks the key up in two tables for each store request. Call this before it loads its routes. */
export function rememberPublishableKeys(): void {
  ApiLoader.traceMiddleware = (middleware) => {
    if (middleware.name !== KEY_CHECK) return middleware;
    return async (req: MedusaStoreRequest, res: MedusaResponse, next: MedusaNextFunction) => {
      const accepted = await acceptedKeys(req.scope);
      const key = req.get(PUBLISHABLE_KEY_HEADER);
      const context = accepted.get(key);
      if (context) {
        req.publishable_key_context = structuredClone(context);
        return next();
      }
      await middleware(req, res, (refusal?: unknown) => {
        if (!refusal) accepted.set(key, structuredClone(req.publishable_key_context));
        next(refusal);
      });
    };
  };
}
