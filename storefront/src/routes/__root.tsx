import type { Shop } from "@lbl/domain/content/shop";
import displayFont from "@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2?url";
import textFont from "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2?url";
import type { QueryClient } from "@tanstack/react-query";
import { createRootRouteWithContext, HeadContent, Scripts } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { knownShop } from "../api/store.ts";
import { ErrorPage } from "../features/layout/error-page.tsx";
import { Layout } from "../features/layout/layout.tsx";
import { ownLogo } from "../ui/logo.tsx";
import styles from "../styles.css?url";

export const Route = createRootRouteWithContext<{ queryClient: QueryClient }>()({
  beforeLoad: async ({ context }) => ({ shop: await knownShop(context.queryClient) }),
  head: ({ matches, match }) => ({
    meta: [
      { charSet: "utf-8" },
      { name: "viewport", content: "width=device-width, initial-scale=1" },
      { name: "theme-color", content: "#123430" },
      // Every page that loads has a title of its own.
      {
        title: matches.some(({ status }) => status === "error")
          ? "Something went wrong"
          : "Page not found",
      },
    ],
    links: [
      { rel: "stylesheet", href: styles },
      favicon(match.context.shop),
      ...[displayFont, textFont].map((href) => ({
        rel: "preload",
        href,
        as: "font",
        type: "font/woff2",
        crossOrigin: "anonymous" as const,
      })),
    ],
  }),
  shellComponent: Document,
  component: Layout,
  errorComponent: ({ error }) => (
    <main className="m-auto">
      <ErrorPage error={error} />
    </main>
  ),
});

/** `shop` is missing when it could not be loaded. */
function favicon(shop: Shop | undefined): { rel: string; href: string } {
  return { rel: "icon", href: (shop && ownLogo(shop)) ?? "/favicon.svg" };
}

function Document({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en-ZA">
      <head>
        <HeadContent />
      </head>
      <body className="flex min-h-svh flex-col">
        {children}
        <Scripts />
      </body>
    </html>
  );
}
