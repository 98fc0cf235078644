import { isPayfastHost } from "@lbl/domain/money/payfast-hosts";
import { PUBLIC_PAYFAST_PASSPHRASE } from "@lbl/domain/platform/environment";
import { environment, innerPort, isDemo } from "../../runtime/environment";

export interface PayfastAccount {
  merchantId: string;
  merchantKey: string;
  passphrase: string;
  /** Where the shopper's browser posts the form. */
  processUrl: string;
  validateUrl: string;
  apiUrl: string;
  /** Refunds go to the demo's own practice page. */
  isPracticeApi: boolean;
  sandbox: boolean;
  /** Addresses, ranges and host names that may send notifications. `payfast` is its own. */
  sources: string[];
}

export const PRACTICE_PATH = "/practice";

/** Null in a live shop that has no PayFast account. Demo mode falls back on the practice page. */
export function payfastAccount(): PayfastAccount | null {
  const env = environment();
  const practice = `http://127.0.0.1:${innerPort()}${PRACTICE_PATH}`;
  const fallback = isDemo()
    ? {
        merchantId: "10000100",
        merchantKey: "46f0cd694581a",
        passphrase: PUBLIC_PAYFAST_PASSPHRASE,
        forBrowser: env.PUBLIC_URL + PRACTICE_PATH,
        forServer: practice,
        api: env.PAYFAST_URL ? "https://api.payfast.co.za" : practice,
        sources: ["127.0.0.0/8", "::1"],
      }
    : {
        forBrowser: "https://www.payfast.co.za",
        forServer: "https://www.payfast.co.za",
        api: "https://api.payfast.co.za",
        sources: ["payfast"],
      };

  const merchantId = env.PAYFAST_MERCHANT_ID ?? fallback.merchantId;
  const merchantKey = env.PAYFAST_MERCHANT_KEY ?? fallback.merchantKey;
  const passphrase = env.PAYFAST_PASSPHRASE ?? fallback.passphrase;
  if (!merchantId || !merchantKey || !passphrase) return null;

  // Another PAYFAST_URL is a stand-in, whose refunds must not go to the real PayFast.
  const host = env.PAYFAST_URL && new URL(env.PAYFAST_URL).hostname;
  const standIn = host && !isPayfastHost(host) ? env.PAYFAST_URL : undefined;
  const apiUrl = env.PAYFAST_API_URL ?? standIn ?? fallback.api;
  return {
    merchantId,
    merchantKey,
    passphrase,
    processUrl: `${env.PAYFAST_URL ?? fallback.forBrowser}/eng/process`,
    validateUrl: `${env.PAYFAST_URL ?? fallback.forServer}/eng/query/validate`,
    apiUrl,
    isPracticeApi: apiUrl === practice,
    sandbox: host === "sandbox.payfast.co.za",
    sources: env.PAYFAST_SOURCES ?? fallback.sources,
  };
}
