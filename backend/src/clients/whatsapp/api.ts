import type { Remedy } from "@lbl/domain/messages/outbox";
import { z } from "@medusajs/framework/zod";
import { environment } from "../../runtime/environment";
import { neverConnected } from "../never-connected";
import { SendFailure } from "../send-failure";

const TIME_OUT_MS = 15_000;

/** Meta sends its throttles with status 400, so only the code says what to do. */
const ERRORS: [codes: number[], remedy: Remedy, reason: string][] = [
  [[4, 80007, 130429, 131056], "retry", "WhatsApp asks the shop to slow down."],
  [[2, 131016, 131057, 133004], "retry", "WhatsApp is down for now."],
  [[1, 131000], "unsure", "WhatsApp failed, and gave no reason."],
  [[131021, 131026, 130472], "stop", "This number cannot be reached on WhatsApp."],
  [[131030], "stop", "Meta's test number only reaches the numbers on its list."],
  [[131047], "stop", "The buyer wrote more than 24 hours ago, so it is too late to answer."],
  [[0, 190], "stop", "Meta refused the token. Check WHATSAPP_TOKEN."],
  [[133010], "stop", "The shop's number is not registered with the Cloud API yet."],
  [[131042], "stop", "Meta reports a billing problem on your WhatsApp account."],
  [[368, 131031, 131048], "stop", "Meta has restricted your WhatsApp account."],
  [[132001, 132007, 132015, 132016], "stop", "The message template is not approved, or is paused."],
];

export function explainError(code: number): { remedy: Remedy; reason: string } {
  const known = ERRORS.find(([codes]) => codes.includes(code));
  return {
    remedy: known?.[1] ?? "stop",
    reason: `${known?.[2] ?? "WhatsApp refused the message."} (Meta's code ${code})`,
  };
}

export function hasCloudApi(): boolean {
  return environment().WHATSAPP_TOKEN !== undefined;
}

const accepted = z.object({ messages: z.array(z.object({ id: z.string() })) });
const refused = z.object({ error: z.object({ code: z.number() }) });

/** Gives Meta's id for the message. Meta's own wording is never passed on: it can quote the token. */
export async function sendWhatsapp(message: Record<string, unknown>): Promise<string> {
  const { WHATSAPP_URL, WHATSAPP_PHONE_NUMBER_ID, WHATSAPP_TOKEN } = environment();
  const response = await fetch(`${WHATSAPP_URL}/${WHATSAPP_PHONE_NUMBER_ID}/messages`, {
    method: "POST",
    headers: { authorization: `Bearer ${WHATSAPP_TOKEN}`, "content-type": "application/json" },
    body: JSON.stringify({ messaging_product: "whatsapp", ...message }),
    signal: AbortSignal.timeout(TIME_OUT_MS),
  }).catch((error: unknown) => {
    throw neverConnected(error)
      ? new SendFailure("retry", "WhatsApp could not be reached.")
      : new SendFailure("unsure", "WhatsApp did not answer.");
  });
  const body: unknown = await response.json().catch(() => null);
  const id = accepted.safeParse(body).data?.messages[0]?.id;
  if (id) return id;
  const code = refused.safeParse(body).data?.error.code;
  if (code === undefined) {
    throw new SendFailure("unsure", `WhatsApp's answer could not be read (${response.status}).`);
  }
  const { remedy, reason } = explainError(code);
  throw new SendFailure(remedy, reason);
}
