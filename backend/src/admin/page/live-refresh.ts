import { type EventRoute, urlOf } from "@lbl/domain/api/calls";
import { type QueryKey, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";

/** A burst of changes costs one refresh. */
const GATHER_MS = 200;
const RECONNECT_MS = 3000;

/** Refreshes the queries under a constant key at each event, for as long as the page is in view. */
export function useLiveRefresh(
  route: EventRoute & `GET /admin/${string}`,
  queryKey: QueryKey,
): void {
  const client = useQueryClient();

  useEffect(() => {
    let events: EventSource | undefined;
    let refresh: number | undefined;
    let reconnect: number | undefined;

    const refreshSoon = (): void => {
      refresh ??= window.setTimeout(() => {
        refresh = undefined;
        void client.invalidateQueries({ queryKey });
      }, GATHER_MS);
    };

    const hangUp = (): void => {
      events?.close();
      window.clearTimeout(reconnect);
    };

    // A browser allows six connections to one address, so tabs in the background hold none.
    const listen = (): void => {
      hangUp();
      if (document.hidden) return;
      events = new EventSource(urlOf(route));
      // Anything may have changed before the line was open.
      events.onopen = refreshSoon;
      events.onmessage = refreshSoon;
      // EventSource gives up for good on an error page, such as the one during a restart.
      events.onerror = () => {
        // It does not say why it was refused. The page's own requests find out if the login has ended.
        if (events?.readyState === EventSource.CLOSED) refreshSoon();
        hangUp();
        reconnect = window.setTimeout(listen, RECONNECT_MS);
      };
    };

    listen();
    document.addEventListener("visibilitychange", listen);
    return () => {
      hangUp();
      window.clearTimeout(refresh);
      document.removeEventListener("visibilitychange", listen);
    };
  }, [client, route, queryKey]);
}
