import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { answerHandshake, checkSignature, readEvents } from "../../../clients/whatsapp/webhook";
import { receiveMessage, recordReport } from "../../../features/messages/whatsapp/receive-events";
import { publicUrl } from "../../../runtime/environment";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.type("text/plain").send(answerHandshake(new URL(publicUrl(req.originalUrl)).searchParams));
}

/** Meta repeats whatever gets no 200, so each event is safe to take twice. */
export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  checkSignature(Buffer.isBuffer(req.rawBody) ? req.rawBody : "", req.get("x-hub-signature-256"));
  const { reports, messages } = readEvents(req.body);
  for (const report of reports) await recordReport(req.scope, report);
  for (const message of messages) await receiveMessage(req.scope, message);
  res.sendStatus(200);
}
