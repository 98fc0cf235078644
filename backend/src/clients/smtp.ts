import { createTransport, type SendMailOptions } from "nodemailer";
import { z } from "@medusajs/framework/zod";
import { SendFailure } from "./send-failure";

const TIME_OUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

const smtpError = z.object({
  message: z.string().catch("no reason given"),
  code: z.string().optional(),
  responseCode: z.number().optional(),
});

/** A 5xx reply is final. A 4xx one, or none, may pass. */
function toFailure(error: unknown): SendFailure {
  const { message, code, responseCode = 0 } = smtpError.parse(error);
  const remedy = responseCode >= 500 ? "stop" : "retry";
  // Some servers quote the login in their refusal.
  if (code === "EAUTH") {
    return new SendFailure(remedy, "The mail server refused the login. Check SMTP_URL.");
  }
  const what = responseCode > 0 ? "refused it" : "could not be reached";
  return new SendFailure(remedy, `The mail server ${what}: ${message}`);
}

/** Gives the Message-ID. */
export async function sendMail(url: string, mail: SendMailOptions): Promise<string> {
  try {
    return (await createTransport({ url, ...TIME_OUTS }).sendMail(mail)).messageId;
  } catch (error) {
    throw toFailure(error);
  }
}
