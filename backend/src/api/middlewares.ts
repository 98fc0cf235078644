import { defineMiddlewares } from "@medusajs/framework/http";
import { replyWithError } from "./error-reply";
import { guardMedusaAdmin } from "./guards/medusa-admin";
import {
  checkCartFields,
  checkLineChange,
  checkNewLine,
  hideCompletedCart,
  requireOpenCart,
} from "./guards/standard-cart";
import { refuseUnstorableInput } from "./guards/storable-text";

export default defineMiddlewares({
  errorHandler: replyWithError,
  routes: [
    { matcher: "/store", middlewares: [refuseUnstorableInput] },
    { matcher: "/auth", middlewares: [refuseUnstorableInput] },
    { matcher: "/admin", middlewares: [refuseUnstorableInput, guardMedusaAdmin] },
    { matcher: "/store/carts/:id", middlewares: [hideCompletedCart] },
    { matcher: "/store/carts", methods: ["POST"], middlewares: [checkCartFields] },
    { matcher: "/store/carts/:id", methods: ["POST"], middlewares: [checkCartFields] },
    { matcher: "/store/carts/:id/line-items", methods: ["POST"], middlewares: [checkNewLine] },
    {
      matcher: "/store/carts/:id/line-items/:line_id",
      methods: ["POST"],
      middlewares: [checkLineChange],
    },
    { matcher: "/store/payment-collections", methods: ["POST"], middlewares: [requireOpenCart] },
    {
      matcher: "/store/payment-collections/:id/payment-sessions",
      methods: ["POST"],
      middlewares: [requireOpenCart],
    },
    {
      matcher: "/hooks/payfast",
      methods: ["POST"],
      bodyParser: { preserveRawBody: true, sizeLimit: "16kb" },
    },
  ],
});
