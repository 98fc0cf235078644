import type {
  AuthorizePaymentInput,
  AuthorizePaymentOutput,
  GetPaymentStatusOutput,
  InitiatePaymentInput,
  InitiatePaymentOutput,
  PaymentProviderInput,
  PaymentProviderOutput,
  WebhookActionResult,
} from "@medusajs/framework/types";
import { AbstractPaymentProvider, PaymentActions } from "@medusajs/framework/utils";

/**
 * Both ways of paying come after the order, and only a receipt pays it. So a session waits until
 * the server authorizes it with a receipt's id in its `context`. Session `data` starts as whatever
 * the browser sent, and is never read.
 *
 * The other calls change nothing outside: they run only to mirror money that has already moved.
 */
export abstract class ReceiptProvider extends AbstractPaymentProvider {
  constructor(container: Record<string, unknown>) {
    super(container);
  }

  async initiatePayment({ context = {} }: InitiatePaymentInput): Promise<InitiatePaymentOutput> {
    // A cart's session stays `pending`, because only then can the shopper still swap it for another.
    const status = "reference" in context ? "pending_authorization" : "pending";
    return { id: context.idempotency_key ?? "", data: {}, status };
  }

  async authorizePayment({ context = {} }: AuthorizePaymentInput): Promise<AuthorizePaymentOutput> {
    return "receipt_id" in context
      ? { status: "captured", data: { receipt_id: context.receipt_id } }
      : { status: "pending_authorization", data: {} };
  }

  async getPaymentStatus(): Promise<GetPaymentStatusOutput> {
    return { status: "pending_authorization" };
  }

  async updatePayment(): Promise<PaymentProviderOutput> {
    return { data: {} };
  }

  async capturePayment({ data }: PaymentProviderInput): Promise<PaymentProviderOutput> {
    return { data };
  }

  async refundPayment({ data }: PaymentProviderInput): Promise<PaymentProviderOutput> {
    return { data };
  }

  async cancelPayment({ data }: PaymentProviderInput): Promise<PaymentProviderOutput> {
    return { data };
  }

  async deletePayment({ data }: PaymentProviderInput): Promise<PaymentProviderOutput> {
    return { data };
  }

  async retrievePayment({ data }: PaymentProviderInput): Promise<PaymentProviderOutput> {
    return { data };
  }

  /** Medusa's webhook answers before it checks, and forgets on a restart. Ours is /hooks/payfast. */
  async getWebhookActionAndData(): Promise<WebhookActionResult> {
    return { action: PaymentActions.NOT_SUPPORTED };
  }
}
