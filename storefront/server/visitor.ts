import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { REQUEST_ID } from "@lbl/domain/platform/log-line";
import proxyAddr from "proxy-addr";
import { requestId } from "./request-id.ts";
import type { Settings } from "./settings.ts";

/** All that the backend is told about who is asking. */
export type VisitorHeaders = Record<
  "x-forwarded-for" | "x-forwarded-proto" | typeof REQUEST_ID,
  string
>;

/** Headers in which anyone can claim an address. None of them gets past the front door. */
export const ADDRESS_CLAIM =
  /^(?:x-)?(?:original-)?forwarded|(?:client|connecting|real|remote|originating)-(?:ip|addr)|-external-address$/;

export function visitorReader(settings: Settings): (request: IncomingMessage) => VisitorHeaders {
  const isTrusted = proxyAddr.compile(settings.TRUSTED_PROXIES);
  // Taken from the setting, so that secure cookies work behind a proxy that does not say.
  const protocol = new URL(settings.PUBLIC_URL).protocol.slice(0, -1);
  return (request) => {
    // Nearest hop first, up to the first one that is not a trusted proxy.
    const hops = proxyAddr.all(request, isTrusted);
    const address = hops.findLast((hop) => isIP(hop) !== 0) ?? "";
    return {
      "x-forwarded-for": address.replace(/^::ffff:(?=\d+\.)/, ""),
      "x-forwarded-proto": protocol,
      [REQUEST_ID]: requestId(request),
    };
  };
}
