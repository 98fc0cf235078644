import { randomInt } from "node:crypto";
import { PAYFAST_MINIMUM } from "@lbl/domain/money/payment-method";
import express, { type Request, type RequestHandler, Router } from "express";
import { paymentPage, refusalPage } from "./page.ts";
import { makePayment, readPayment, writePayment } from "./payments.ts";
import { apiSignature, digest, formSignature, type Pairs, serialize } from "./signing.ts";

export interface PracticeOptions {
  merchantId: string;
  merchantKey: string;
  passphrase: string;
  /** The practice passphrase is public, so a form may lead back only to this shop... */
  shopUrl: string;
  /** ...and its notification goes only here, whatever the form asks for. */
  notifyUrl: string;
  folder: string;
}

const formOf = (req: Request): URLSearchParams =>
  new URLSearchParams(typeof req.body === "string" ? req.body : "");

function formFault(form: URLSearchParams, options: PracticeOptions): string | null {
  if (
    form.get("merchant_id") !== options.merchantId ||
    form.get("merchant_key") !== options.merchantKey
  ) {
    return "The merchant is not known.";
  }
  if (form.get("signature") !== formSignature(form, options.passphrase))
    return "The signature does not match.";
  if (!(Number(form.get("amount")) >= PAYFAST_MINIMUM))
    return "The amount is below the minimum of R5.";
  const leadsHome = (name: string): boolean =>
    form.get(name)?.startsWith(`${options.shopUrl}/`) ?? false;
  return ["return_url", "cancel_url", "notify_url"].every(leadsHome)
    ? null
    : "The form is for another shop.";
}

function paymentRoutes(options: PracticeOptions): Router {
  const { folder, passphrase } = options;
  const checkForm: RequestHandler = (req, res, next) => {
    res.set("Cache-Control", "no-store");
    const fault = formFault(formOf(req), options);
    if (fault) res.status(400).send(refusalPage(fault));
    else next();
  };
  return Router()
    .post("/process", checkForm, (req, res) => {
      res.send(paymentPage(formOf(req), String(randomInt(1e9, 1e10))));
    })
    .post("/cancel", checkForm, (req, res) =>
      res.redirect(303, formOf(req).get("cancel_url") ?? ""),
    )
    .post("/pay", checkForm, async (req, res) => {
      const form = formOf(req);
      const id =
        /^\d{1,12}$/.exec(form.get("payment_id") ?? "")?.[0] ?? String(randomInt(1e9, 1e10));
      const payment = (await readPayment(folder, id)) ?? makePayment(form, id);
      await writePayment(folder, id, payment);
      const signature = digest([
        ...new URLSearchParams(payment.notice),
        ["passphrase", passphrase],
      ]);
      // Like PayFast, it notifies the shop before it sends the shopper back.
      const reply = await fetch(options.notifyUrl, {
        method: "POST",
        headers: { "content-type": "application/x-www-form-urlencoded" },
        body: `${payment.notice}&signature=${signature}`,
        signal: AbortSignal.timeout(30_000),
      });
      if (reply.ok) {
        res.redirect(303, form.get("return_url") ?? "");
        return;
      }
      // The notification repeats the form, so a malformed one is the sender's fault.
      res.status(reply.status === 400 ? 400 : 502);
      res.send(refusalPage(`The shop refused the notification: ${await reply.text()}`));
    })
    .post("/query/validate", async (req, res) => {
      const asked = formOf(req);
      const payment = await readPayment(folder, asked.get("pf_payment_id") ?? "");
      res.type("text").send(payment?.notice === serialize([...asked]) ? "VALID" : "INVALID");
    });
}

const refusal = (code: number, message: string): object => ({
  code,
  status: "failed",
  data: { response: false, message },
});

function refundRoutes({ folder, passphrase }: PracticeOptions): Router {
  return Router()
    .use((req, res, next) => {
      const headers: Pairs = ["merchant-id", "version", "timestamp"].map((name) => [
        name,
        req.get(name) ?? "",
      ]);
      if (req.get("signature") === apiSignature([...headers, ...formOf(req)], passphrase)) next();
      else res.status(401).json(refusal(401, "Merchant authorization failed"));
    })
    .get("/query/:id", async (req, res) => {
      const payment = await readPayment(folder, req.params.id);
      if (!payment) return res.status(404).json(refusal(404, "Payment not found"));
      const route = { method: "PAYMENT_SOURCE" };
      const amount_available_for_refund = payment.cents - payment.refundedCents;
      return res.json({ amount_available_for_refund, refund_full: route, refund_partial: route });
    })
    .post("/:id", async (req, res) => {
      const payment = await readPayment(folder, req.params.id);
      const refundedCents = (payment?.refundedCents ?? 0) + Number(formOf(req).get("amount"));
      if (!payment || !Number.isInteger(refundedCents) || refundedCents > payment.cents) {
        return res.status(400).json(refusal(400, "The amount cannot be refunded"));
      }
      await writePayment(folder, req.params.id, { ...payment, refundedCents });
      return res.json({ code: 200, status: "success", data: { response: true } });
    });
}

/** Speaks PayFast's protocol to the shop's real provider: the form, notifications and refunds. */
export function practicePayfast(options: PracticeOptions): Router {
  return Router()
    .use(express.text({ type: "application/x-www-form-urlencoded", limit: "16kb" }))
    .use("/eng", paymentRoutes(options))
    .use("/refunds", refundRoutes(options));
}
