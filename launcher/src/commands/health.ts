import { Refusal, say } from "../../bootstrap/report.mjs";
import { dataFolder } from "../data-folder.ts";
import { readSettings } from "../settings.ts";

/** For a container's health check. A worker has no port that could be named in advance. */
export async function health(): Promise<void> {
  const { DATA_DIR, SHOP_ROLE } = readSettings();
  const url = dataFolder(DATA_DIR, SHOP_ROLE).running.read()?.healthUrl;
  if (!url) throw new Refusal(`No shop is running on ${DATA_DIR}.`);
  const answer = await fetch(url, { signal: AbortSignal.timeout(8000) }).catch(() => null);
  if (!answer?.ok) throw new Refusal(`${url} gives ${answer?.status ?? "no answer"}.`);
  say("Healthy.");
}
