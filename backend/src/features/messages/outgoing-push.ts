import { type AlertNews, secondsToLive } from "@lbl/domain/alert/alert";
import type { MedusaContainer } from "@medusajs/framework/types";
import { readFailure, SendFailure } from "../../clients/send-failure";
import { sendPush } from "../../clients/web-push";
import { deviceRows, listDevices, removeDevice } from "../alert/devices";
import { readPushKeys } from "../alert/keys";
import type { OutboxRow } from "./outbox-rows";
import type { OutgoingMessage } from "./outgoing-message";

/** Null when its device has gone, or it is too old to be news. */
export async function outgoingPush(
  container: MedusaContainer,
  row: Omit<OutboxRow, "news"> & { news: unknown },
): Promise<OutgoingMessage | null> {
  const [device] = await listDevices(container, { id: row.audience });
  const seconds = secondsToLive(row.created_at, new Date());
  if (!device || seconds <= 0) return null;
  // Safe: `alertMessage` makes every row of this channel.
  const { notice } = row.news as AlertNews;
  const keys = await readPushKeys(container);
  const { id, endpoint } = device;
  // The Alerts page shows this. Today does not, or a failing alert would be a trouble to alert.
  const noteTry = (failure: string | null): Promise<number> =>
    deviceRows(container).where({ id }).update({ tried_at: new Date(), failure });

  const sending = async (): Promise<void> => {
    const outcome = await sendPush(device, notice, { keys, seconds }).catch(
      async (error: Error) => {
        await noteTry(readFailure(error).reason);
        throw error;
      },
    );
    if (outcome === "sent") return void (await noteTry(null));
    const isRenewed = !(await deviceRows(container).where({ id, endpoint }).first());
    if (!isRenewed) await removeDevice(container, id);
    throw new SendFailure("retry", "The device's subscription has ended.");
  };
  return { to: device.name, content: { subject: notice.title, text: notice.body }, sending };
}
