import type { AlertNews } from "../alert/alert.ts";
import type { OrderNews } from "../order/change.ts";
import type { QuoteNews } from "../quote/news.ts";
import type { ReviewNews } from "../review/reviewing.ts";
import type { HeldNoticeNews } from "./held-notice.ts";
import type { InboxNews } from "./inbox.ts";
import type { Channel } from "./outbox.ts";
import type { OrdersAsked } from "./order-links-letter.ts";
import type { OwnerAlert } from "./owner-alert.ts";
import type { WebhookEvent } from "./webhook-schemas.ts";
import type { WhatsappReply } from "./whatsapp-update.ts";

/** What a person is to be told. It is put into words only when it is sent. */
export type News =
  | OrderNews
  | OwnerAlert
  | WhatsappReply
  | QuoteNews
  | InboxNews
  | HeldNoticeNews
  | ReviewNews
  | OrdersAsked;

/** A message as it enters the outbox. */
export interface QueuedMessage {
  /** Makes it go out once, however often it is queued. */
  key: string;
  /** The order that it is about, if any. */
  reference?: string | null;
  channel: Channel;
  /** `buyer`, `owner`, or the id of a webhook's endpoint or of a device. */
  audience: string;
  news: News | AlertNews | { kind: "webhook"; event: WebhookEvent };
  /** For how long it can still be withdrawn. */
  delay_seconds?: number;
}
