import { defineMiddlewares } from "@medusajs/framework/http";
import { replyWithError } from "./error-reply";
import { priceAnswers } from "./guards/answer-prices";
import { hideCarrier, priceCarrierLines } from "./guards/carrier";
import { guardMedusaAdmin } from "./guards/medusa-admin";
import { hideCustomerDetails, requireOwnAddresses } from "./guards/other-shoppers";
import { priceParts } from "./guards/part-prices";
import { spellCodesAsSaved } from "./guards/promo-codes";
import { checkCartInput, hideCompletedCart, requireOpenCart } from "./guards/standard-cart";
import { refuseUnstorableInput } from "./guards/storable-text";
import { checkNewPassword, tidyLoginAddress } from "./login/login-input";
import { stopAlertsAtLogout } from "./login/this-device";

export default defineMiddlewares({
  errorHandler: replyWithError,
  routes: [
    { matcher: "/store", middlewares: [refuseUnstorableInput, checkCartInput] },
    { matcher: "/store/carts", middlewares: [spellCodesAsSaved] },
    { matcher: "/files", middlewares: [refuseUnstorableInput] },
    { matcher: "/invoices", middlewares: [refuseUnstorableInput] },
    { matcher: "/quotations", middlewares: [refuseUnstorableInput] },
    { matcher: "/auth", middlewares: [refuseUnstorableInput, tidyLoginAddress] },
    { matcher: "/auth/user/emailpass/update", middlewares: [checkNewPassword] },
    // With `methods` it would come after Medusa's check of the login.
    { matcher: "/auth/session", middlewares: [stopAlertsAtLogout] },
    { matcher: "/admin", middlewares: [refuseUnstorableInput, guardMedusaAdmin] },
    { matcher: "/store/carts", middlewares: [requireOwnAddresses, hideCustomerDetails] },
    { matcher: "/store/carts/:id", middlewares: [hideCompletedCart] },
    ...hideCarrier,
    ...priceCarrierLines,
    ...priceAnswers,
    ...priceParts,
    { matcher: "/store/payment-collections", methods: ["POST"], middlewares: [requireOpenCart] },
    {
      matcher: "/store/payment-collections/:id/payment-sessions",
      methods: ["POST"],
      middlewares: [requireOpenCart],
    },
    {
      matcher: "/hooks/whatsapp",
      methods: ["POST"],
      bodyParser: { preserveRawBody: true, sizeLimit: "3mb" },
    },
    {
      matcher: "/hooks/payfast",
      methods: ["POST"],
      bodyParser: { preserveRawBody: true, sizeLimit: "16kb" },
    },
  ],
});
