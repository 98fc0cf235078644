import { RouterProvider } from "@tanstack/react-router";
import { hydrate } from "@tanstack/react-router/ssr/client";
import { startTransition, StrictMode } from "react";
import { hydrateRoot } from "react-dom/client";
import { getRouter } from "./router.tsx";

/**
 * Start's own `hydrateStart` also loads the client of its server functions, with their serializer:
 * a tenth of every page's script, for something that this storefront does not use.
 */
async function start(): Promise<void> {
  const router = await getRouter();
  await hydrate(router);
  // Tells the page's inline script that its data has been read.
  window.$_TSR?.h();
  startTransition(() => {
    hydrateRoot(
      document,
      <StrictMode>
        <RouterProvider router={router} />
      </StrictMode>,
    );
  });
}

// Loading, starting the router and rendering each get a task of their own. TanStack's own entry
// does the last two in one, which is long enough on a phone to hold up a tap.
setTimeout(() => void start());
