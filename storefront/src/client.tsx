import { RouterProvider } from "@tanstack/react-router";
import { hydrateStart } from "@tanstack/react-start/client";
import { startTransition, StrictMode } from "react";
import { hydrateRoot } from "react-dom/client";

async function hydrate(): Promise<void> {
  const router = await hydrateStart();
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
setTimeout(() => void hydrate());
