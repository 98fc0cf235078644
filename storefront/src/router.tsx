import { createRouter } from "@tanstack/react-router";
import { createIsomorphicFn } from "@tanstack/react-start";
import { getRequestHeader } from "@tanstack/react-start/server";
import { routeTree } from "../.tanstack/route-tree.ts";

const scriptNonce = createIsomorphicFn().server(() => getRequestHeader("x-script-nonce"));

export function getRouter(): ReturnType<typeof createRouter<typeof routeTree>> {
  return createRouter({ routeTree, ssr: { nonce: scriptNonce() } });
}
