import type { HttpRequest } from "@lbl/domain/api/calls";
import type { ErrorBody } from "@lbl/domain/values/shop-error";
import { Client, FetchError } from "@medusajs/js-sdk";
import { createIsomorphicFn, getGlobalStartContext } from "@tanstack/react-start";
import { getRequestHeader } from "@tanstack/react-start/server";
import type { RenderContext } from "../../server/renderer.ts";
import { StoreError } from "./store-error.ts";

declare module "@tanstack/react-start" {
  interface Register {
    server: { requestContext: RenderContext };
  }
}

type StoreRequest = HttpRequest & { publishableKey?: string };

const RENDER_TIMEOUT_MS = 10_000;
const BROWSER_TIMEOUT_MS = 45_000;

/**
 * Pages are rendered through Medusa's SDK. The browser uses plain fetch, because the SDK's errors
 * drop the `code` and `issues` that forms need, and because it would not fit the script budget.
 */
export const send: (request: StoreRequest) => Promise<unknown> = createIsomorphicFn()
  .server(async ({ method, url, body, publishableKey }: StoreRequest): Promise<unknown> => {
    const given = url === "/shop.json" && getGlobalStartContext()?.shopJson;
    if (given) return JSON.parse(given);
    const sdk = new Client({ baseUrl: process.env.BACKEND_URL ?? "", publishableKey });
    try {
      return await sdk.fetch(url, {
        method,
        body,
        signal: AbortSignal.timeout(RENDER_TIMEOUT_MS),
        headers: {
          "x-forwarded-for": getRequestHeader("x-forwarded-for") ?? null,
          "x-forwarded-proto": getRequestHeader("x-forwarded-proto") ?? null,
          "x-request-id": getRequestHeader("x-request-id") ?? null,
        },
      });
    } catch (error) {
      throw error instanceof FetchError
        ? new StoreError(error.status ?? 0, { message: error.message })
        : new StoreError(0, { message: "The shop is not answering right now." }, error);
    }
  })
  .client(async ({ method, url, body, publishableKey }: StoreRequest): Promise<unknown> => {
    try {
      const response = await fetch(url, {
        method,
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(BROWSER_TIMEOUT_MS),
        headers: {
          ...(body && { "content-type": "application/json" }),
          ...(publishableKey && { "x-publishable-api-key": publishableKey }),
        },
      });
      const answer: unknown = await response.json();
      if (response.ok) return answer;
      // Every JSON error of the backend and the front door has this shape.
      throw new StoreError(response.status, answer as ErrorBody);
    } catch (error) {
      throw error instanceof StoreError ? error : new StoreError(0, {}, error);
    }
  });
