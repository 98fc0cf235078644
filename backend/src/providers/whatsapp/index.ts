import { UPDATE_TEMPLATE } from "@lbl/domain/messages/whatsapp-update";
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
import { sendWhatsapp } from "../../clients/whatsapp/api";

const details = z.object({
  parameters: z.array(z.string()).default([]),
  message_id: z.string().optional(),
});

/** Sends an approved template, or else `content.text`, which Meta allows only as an answer. */
class WhatsappProvider extends AbstractNotificationProviderService {
  static override identifier = "whatsapp";

  override async send({
    to,
    template,
    content,
    provider_data,
  }: ProviderSendNotificationDTO): Promise<ProviderSendNotificationResultsDTO> {
    const { parameters, message_id } = details.parse(provider_data ?? {});
    const body = { type: "body", parameters: parameters.map((text) => ({ type: "text", text })) };
    const language = { code: UPDATE_TEMPLATE.language };
    const message = template
      ? { type: "template", template: { name: template, language, components: [body] } }
      : { type: "text", text: { body: content?.text } };
    return { id: await sendWhatsapp({ to, biz_opaque_callback_data: message_id, ...message }) };
  }
}

export default ModuleProvider(Modules.NOTIFICATION, { services: [WhatsappProvider] });
