import { greetingName } from "@lbl/domain/messages/greeting-name";
import type {
  ProviderSendNotificationDTO,
  ProviderSendNotificationResultsDTO,
} from "@medusajs/framework/types";
import {
  AbstractNotificationProviderService,
  ModuleProvider,
  Modules,
} from "@medusajs/framework/utils";
import { z } from "@medusajs/framework/zod";
import { SendFailure } from "../../clients/send-failure";
import { sendMail } from "../../clients/smtp";
import { environment } from "../../runtime/environment";

const headers = z.object({
  sender_name: z.string().default(""),
  reply_to: z.string().optional(),
  message_id: z.string().optional(),
});

/** Sends `content` over SMTP. `to` may list addresses, separated by commas. Attachments are base64. */
class EmailProvider extends AbstractNotificationProviderService {
  static override identifier = "email";

  override async send({
    to,
    from,
    content,
    attachments,
    provider_data,
  }: ProviderSendNotificationDTO): Promise<ProviderSendNotificationResultsDTO> {
    const { SMTP_URL, SMTP_FROM, PUBLIC_URL } = environment();
    if (!SMTP_URL) throw new SendFailure("stop", "No mail server is set. Set SMTP_URL.");
    const { sender_name, reply_to, message_id } = headers.parse(provider_data ?? {});
    const host = new URL(PUBLIC_URL).hostname;
    const ownAddress = `shop@${/[a-z]$/.test(host) ? host : "localhost"}`;
    const address = SMTP_FROM ?? from ?? ownAddress;
    const server = { url: SMTP_URL, name: greetingName(PUBLIC_URL) };
    const id = await sendMail(server, {
      from: { name: sender_name, address },
      to,
      replyTo: reply_to,
      messageId: message_id && `<${message_id}@${address.split("@").at(-1)}>`,
      subject: content?.subject,
      text: content?.text,
      html: content?.html,
      attachments: attachments?.map(({ filename, content, content_type }) => ({
        filename,
        content,
        contentType: content_type,
        encoding: "base64",
      })),
      // Keeps out-of-office replies away.
      headers: { "Auto-Submitted": "auto-generated" },
    });
    return { id };
  }
}

export default ModuleProvider(Modules.NOTIFICATION, { services: [EmailProvider] });
