import type { CreateNotificationDTO } from "@medusajs/framework/types";

/** A message as it is about to go out. */
export interface OutgoingMessage {
  to: string;
  content: { subject: string; text: string; html?: string };
  /**
   * What else its provider needs, or the function that sends it where it has no provider. Null when
   * there is nothing to send it through.
   */
  sending:
    | Pick<CreateNotificationDTO, "from" | "template" | "provider_data" | "attachments">
    | (() => Promise<void>)
    | null;
  /** It holds a secret, so a live shop keeps no copy. */
  secret?: boolean;
}
