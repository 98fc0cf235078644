// Never run. The type check fails if one of these mistakes stops being refused.
import { type Answer, requestFor } from "./calls.ts";

const reference = "LBL-K7MQQ";

// @ts-expect-error No such route
requestFor("GET /admin/shop/order");
// @ts-expect-error No such method on it
requestFor("DELETE /admin/shop/orders");
// @ts-expect-error The path's parameter is missing
requestFor("GET /admin/shop/orders/:reference");
// @ts-expect-error The path's parameter has another name
requestFor("GET /admin/shop/orders/:reference", { id: reference });
// @ts-expect-error No such filter
requestFor("GET /admin/shop/orders", { query: { search: "Thandi" } });
// @ts-expect-error No such status
requestFor("GET /admin/shop/orders", { query: { status: "lost" } });
// @ts-expect-error The period is required
requestFor("GET /admin/shop/books");
// @ts-expect-error The body is missing
requestFor("POST /admin/shop/orders/:reference/paid", { reference });
// @ts-expect-error No such field
requestFor("POST /admin/shop/orders/:reference/paid", { reference, body: { paid: true, sum: 5 } });
// @ts-expect-error The field has another type
requestFor("POST /admin/shop/orders/:reference/paid", { reference, body: { paid: "yes" } });
// @ts-expect-error It takes no body
requestFor("POST /admin/shop/orders/:reference/goes-out", { reference, body: { amount: 5 } });
// @ts-expect-error The file is missing
requestFor("POST /admin/shop/statements/preview", { body: { matches: "[]" } });
// @ts-expect-error The answer has no such field
export type Wrong = Answer<"GET /admin/shop/orders/:reference">["orders"];
