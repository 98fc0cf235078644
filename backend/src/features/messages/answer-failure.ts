import type { MedusaContainer } from "@medusajs/framework/types";
import { withdraw } from "../../modules/outbox/queue";
import { announce } from "../../runtime/announcements";
import { poolOf } from "../../runtime/database";
import { listTroubled } from "./messages";
import { moveMessages } from "./outbox-rows";

/** Without an id, every message in trouble. One that has gone out since is left alone. */
export async function retryMessages(container: MedusaContainer, id?: string): Promise<void> {
  const afresh = { state: "queued", attempts: 0, error: null, send_after: new Date() } as const;
  for (const troubled of await listTroubled(container, id)) {
    await moveMessages(container, { id: troubled.id }, ["failed", "queued"], afresh);
  }
  await announce(container, "outbox");
}

/** The owner gives up on a message, as when the address does not exist. */
export async function dismissMessage(container: MedusaContainer, id = ""): Promise<void> {
  const ids = (await listTroubled(container, id)).map((troubled) => troubled.id);
  await withdraw(poolOf(container), "id", ids, ["failed", "queued"]);
}
