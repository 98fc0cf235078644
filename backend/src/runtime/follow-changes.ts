import type { MedusaContainer } from "@medusajs/framework/types";
import { onChange, type Topic } from "./announcements";

/**
 * Keeps a view in memory in step with a topic. Gives the function to await before reading the view.
 * It calls `refresh`, one call at a time, with the ids announced since the last, or with none when
 * anything may have changed.
 */
export function followChanges(
  topic: Topic,
  refresh: (container: MedusaContainer, ids?: string[]) => Promise<void>,
): (container: MedusaContainer) => Promise<void> {
  let stale: Set<string> | "all" = "all";
  let refreshing = Promise.resolve();
  onChange(topic, (id) => {
    stale = id === undefined || stale === "all" ? "all" : stale.add(id);
  });

  async function catchUp(container: MedusaContainer): Promise<void> {
    const ids = stale === "all" ? undefined : [...stale];
    if (ids?.length === 0) return;
    stale = new Set();
    try {
      await refresh(container, ids);
    } catch (error) {
      stale = "all";
      throw error;
    }
  }

  return (container) => {
    const next = (): Promise<void> => catchUp(container);
    return (refreshing = refreshing.then(next, next));
  };
}
