import { createHash, ECDH } from "node:crypto";
import type { Notice } from "@lbl/domain/alert/alert";
import { isPushService } from "@lbl/domain/alert/devices";
import type { Subscription } from "@lbl/domain/alert/schemas";
import { HOUR_MS } from "@lbl/domain/values/calendar";
import type { VapidKeys } from "web-push";
import { environment } from "../runtime/environment";
import { SendFailure } from "./send-failure";
import { callTypedAddress, noAnswer } from "./typed-address";

/** `web-push` encrypts and signs. Its own sending would not check where a name leads. */

const TIMEOUT_SECONDS = 10;

/** A token is good for 12 hours, and Apple asks for no more than one new one an hour. */
const TOKEN_KEPT_MS = 6 * HOUR_MS;

const tokens = new Map<string, { header: string; until: number }>();

export const newPushKeys = async (): Promise<VapidKeys> =>
  (await import("web-push")).generateVAPIDKeys();

export const maySendTo = (endpoint: string): boolean =>
  isPushService(endpoint, environment().PUSH_STAND_INS);

export function canEncryptFor({ keys }: Subscription): boolean {
  try {
    ECDH.convertKey(keys.p256dh, "prime256v1", "base64url");
    return true;
  } catch {
    return false;
  }
}

async function authorization(
  origin: string,
  { publicKey, privateKey }: VapidKeys,
): Promise<string> {
  const kept = tokens.get(origin);
  if (kept && kept.until > Date.now()) return kept.header;
  const { getVapidHeaders } = await import("web-push");
  // It tells the push service who is sending, and must be an https address.
  const sender = environment().PUBLIC_URL.replace(/^http:/, "https:");
  const header = getVapidHeaders(origin, sender, publicKey, privateKey, "aes128gcm").Authorization;
  tokens.set(origin, { header, until: Date.now() + TOKEN_KEPT_MS });
  return header;
}

/** `gone` means that the subscription has ended. Failures name only the host, as the rest is a secret. */
export async function sendPush(
  subscription: Subscription,
  notice: Notice,
  { keys, seconds }: { keys: VapidKeys; seconds: number },
): Promise<"sent" | "gone"> {
  const url = new URL(subscription.endpoint);
  if (!maySendTo(url.href)) throw new SendFailure("stop", `${url.host} is not a push service.`);
  const { generateRequestDetails } = await import("web-push");
  const { headers, body } = generateRequestDetails(subscription, JSON.stringify(notice), {
    headers: { Authorization: await authorization(url.origin, keys) },
    TTL: seconds,
    // Anything less waits until a sleeping phone is picked up.
    urgency: "high",
    // A phone that is off gets only the last of a topic. The service can read this, and so gets a hash.
    topic: createHash("sha256")
      .update(subscription.keys.auth + notice.tag)
      .digest("base64url")
      .slice(0, 32),
  });
  const answer = await callTypedAddress(url, {
    method: "POST",
    headers,
    body,
    signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000),
    trusted: environment().PUSH_STAND_INS,
  }).catch((error: NodeJS.ErrnoException) => {
    throw new SendFailure("retry", `${url.host} ${noAnswer(error, TIMEOUT_SECONDS)}.`);
  });
  const { statusCode: status = 0 } = answer.destroy();
  if (status >= 200 && status < 300) return "sent";
  if (status === 404 || status === 410) return "gone";
  const mayPass = status === 429 || status >= 500;
  throw new SendFailure(mayPass ? "retry" : "stop", `${url.host} answered ${status}.`);
}
