import type { Channel } from "@lbl/domain/messages/outbox";
import type { WaybillCorrection } from "@lbl/domain/messages/waybill-correction";
import type { OrderNews } from "@lbl/domain/order/change";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";

const LAST_TOLD = `
  select news->>'waybill_number' as wrong from outbox_message
  where reference = :reference and channel = :channel and deleted_at is null
    and state in ('sent', 'delivered', 'read', 'kept', 'opened')
    and news->>'waybill_number' is not null and news->>'entry_id' <> :entry
  order by id desc limit 1`;

/** Goes by what has left on this channel, which the history cannot say after an undo or an outage. */
export async function findCorrection(
  container: MedusaContainer,
  reference: string,
  channel: Channel,
  news: OrderNews,
): Promise<WaybillCorrection | null> {
  if (news.kind !== "status_changed" || !news.waybill_number) return null;
  const right = news.waybill_number;
  const bindings = { reference, channel, entry: news.entry_id };
  const [told] = await selectRows<{ wrong: string }>(container, LAST_TOLD, bindings);
  return told && told.wrong !== right ? { wrong: told.wrong, right } : null;
}
