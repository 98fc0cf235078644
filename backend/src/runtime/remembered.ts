import type { MedusaContainer } from "@medusajs/framework/types";
import { onChange, type Topic } from "./announcements";

/** The longest that an unannounced change, such as one made with SQL, can go unseen. */
const MAX_AGE_MS = 30_000;

/** Keeps what `read` gives until a change is announced on `topic`. Failures are not kept. */
export function remembered<Value>(
  topic: Topic,
  read: (container: MedusaContainer) => Promise<Value>,
): (container: MedusaContainer) => Promise<Value> {
  let kept: { value: Promise<Value>; until: number } | undefined;
  onChange(topic, () => (kept = undefined));

  return (container) => {
    if (!kept || kept.until < Date.now()) {
      const fresh = { value: read(container), until: Date.now() + MAX_AGE_MS };
      fresh.value.catch(() => kept === fresh && (kept = undefined));
      kept = fresh;
    }
    return kept.value;
  };
}
