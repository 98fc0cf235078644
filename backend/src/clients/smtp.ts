import { createTransport, type SendMailOptions } from "nodemailer";
import { z } from "@medusajs/framework/zod";
import { SendFailure } from "./send-failure";

const TIME_OUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000 };

/** For the whole send: a limit on silence alone never ends a server that drips its answer. */
const DEADLINE_MS = 30_000;

const smtpError = z.object({
  message: z.string().catch("no reason given"),
  code: z.string().optional(),
  responseCode: z.number().optional(),
});

/** A 5xx reply is final, and a 4xx one may pass. With no reply, it matters how far the send got. */
function toFailure(error: unknown, send: { isLate: boolean; handedOver: boolean }): SendFailure {
  const { message, code, responseCode = 0 } = smtpError.parse(error);
  const remedy = responseCode >= 500 ? "stop" : "retry";
  // Some servers quote the login in their refusal.
  if (code === "EAUTH") {
    return new SendFailure(remedy, "The mail server refused the login. Check SMTP_URL.");
  }
  if (responseCode > 0) return new SendFailure(remedy, `The mail server refused it: ${message}`);
  if (send.handedOver) {
    return new SendFailure(
      "unsure",
      "The mail server took it but did not confirm, so it may have arrived. Retry sends it again.",
    );
  }
  const fault = send.isLate ? "took too long to answer." : `could not be reached: ${message}`;
  return new SendFailure("retry", `The mail server ${fault}`);
}

/** Gives the Message-ID. `name` is what the shop greets the server with. */
export async function sendMail(
  server: { url: string; name: string },
  mail: SendMailOptions,
  signal = AbortSignal.timeout(DEADLINE_MS),
): Promise<string> {
  let handedOver = false;
  const transport = createTransport({ ...server, ...TIME_OUTS });
  transport.use("stream", ({ message }, next) => {
    // The message is read only once the server has agreed to DATA.
    message.processFunc((stream) => stream.once("end", () => (handedOver = true)));
    next();
  });
  try {
    return (await transport.sendMail({ ...mail, signal })).messageId;
  } catch (error) {
    throw toFailure(error, { isLate: signal.aborted, handedOver });
  }
}
