import { queryString } from "@lbl/domain/api/calls";
import { QueryClient } from "@tanstack/react-query";
import { createRouter, type Router } from "@tanstack/react-router";
import { setupRouterSsrQueryIntegration } from "@tanstack/react-router-ssr-query";
import { createIsomorphicFn } from "@tanstack/react-start";
import { getRequestHeader } from "@tanstack/react-start/server";
import { routeTree } from "../.tanstack/route-tree.ts";
import { isRefusal } from "./api/store-error.ts";
import { ErrorPage } from "./features/layout/error-page.tsx";
import { NotFoundPage } from "./features/layout/not-found-page.tsx";

/** The front door allows only the scripts that carry this. */
const scriptNonce = createIsomorphicFn().server(() => getRequestHeader("x-script-nonce"));

// zod probes for eval when it loads, which the Content-Security-Policy reports as a violation.
// Its own `config()` would put zod on every page.
if (!import.meta.env.SSR) Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        // Long enough that what was loaded on hover or touch serves the click that follows.
        staleTime: 5000,
        // Loaders refresh a page's data. Mounting must not fetch again what the HTML just brought.
        refetchOnMount: false,
        networkMode: "always",
        refetchOnReconnect: true,
        retry: (failures, error) => !import.meta.env.SSR && failures < 3 && !isRefusal(error),
        retryDelay: (failures) => 250 * 2 ** failures,
      },
      mutations: { networkMode: "always" },
    },
  });
}

export async function getRouter(): Promise<Router<typeof routeTree>> {
  const queryClient = createQueryClient();
  const router = createRouter({
    routeTree,
    context: { queryClient },
    ssr: { nonce: scriptNonce() },
    // Shoppers pay for data, so nothing is fetched just for being in view.
    defaultPreload: "intent",
    defaultPreloadStaleTime: 0,
    defaultErrorComponent: ErrorPage,
    defaultNotFoundComponent: NotFoundPage,
    scrollRestoration: true,
    // The default reads values as JSON, which would turn a search for 1e5 into a number.
    parseSearch: (search) => Object.fromEntries(new URLSearchParams(search)),
    stringifySearch: queryString,
  });
  setupRouterSsrQueryIntegration({ router, queryClient });
  // Making the router and reading the page's data into it are too long for one task on a phone.
  if (!import.meta.env.SSR) await new Promise((resolve) => setTimeout(resolve));
  return router;
}
