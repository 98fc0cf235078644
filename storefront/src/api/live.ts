import { type Answer, type EventRoute, type Parts, urlOf } from "@lbl/domain/api/calls";
import { useEffect, useEffectEvent } from "react";
import { useShop } from "./shop-context.ts";

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;

type StoreEvents = EventRoute & `GET /store/${string}`;

interface Listener<Data = unknown> {
  onEvent: (data: Data) => void;
  onBreak?: () => void;
}

async function follow(path: string, key: string, listener: Listener, signal: AbortSignal) {
  let wait = FIRST_WAIT_MS;
  const isWanted = (): boolean => !signal.aborted;
  while (isWanted()) {
    try {
      const { Client } = await import("./sdk.ts");
      const sdk = new Client({ baseUrl: "/", publishableKey: key, auth: { type: "session" } });
      if (!isWanted()) return;
      const { stream, abort } = await sdk.fetchStream(path);
      signal.addEventListener("abort", abort);
      for await (const { data } of stream ?? []) {
        if (data) listener.onEvent(JSON.parse(data));
        wait = FIRST_WAIT_MS;
      }
    } catch {
      // Phones lose their connection all the time. The answer is always to try again.
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
    if (isWanted()) listener.onBreak?.();
    wait = Math.min(wait * 2, LONGEST_WAIT_MS);
  }
}

/**
 * Follows server-sent events, unless `parts` is null. The stream is open only while the page is in
 * view, as a browser has few connections to share among its tabs.
 */
export function useStoreEvents<Name extends StoreEvents>(
  route: Name,
  parts: Parts<Name> | null,
  listener: Listener<Answer<Name>>,
): void {
  const key = useShop().publishable_key;
  const eventsPath = parts && urlOf<Name>(route, parts);
  // Safe: the tests hold every route's events to its schema.
  const onEvent = useEffectEvent((data: unknown) => listener.onEvent(data as Answer<Name>));
  const onBreak = useEffectEvent(() => listener.onBreak?.());

  useEffect(() => {
    if (!eventsPath) return;
    let following: AbortController | undefined;
    const restart = (): void => {
      following?.abort();
      following = new AbortController();
      if (!document.hidden) void follow(eventsPath, key, { onEvent, onBreak }, following.signal);
    };
    restart();
    document.addEventListener("visibilitychange", restart);
    return () => {
      document.removeEventListener("visibilitychange", restart);
      following?.abort();
    };
  }, [eventsPath, key]);
}
