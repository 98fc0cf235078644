import http, { type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";
import { REQUEST_ID } from "@lbl/domain/platform/log-line";
import { compressStream, WORTH_COMPRESSING } from "./compression.ts";
import { logNoAnswer } from "./log.ts";
import { type Reply, send, UNAVAILABLE } from "./reply.ts";
import { requestId } from "./request-id.ts";
import { ADDRESS_CLAIM, type VisitorHeaders } from "./visitor.ts";

const HOP_BY_HOP = /^(?:connection|keep-alive|proxy-.*|te|trailer|upgrade|expect|x-powered-by)$/;
const READ_TIMEOUT_MS = 15_000;

function without(headers: IncomingHttpHeaders, ...patterns: RegExp[]): IncomingHttpHeaders {
  return Object.fromEntries(
    Object.entries(headers).filter(([name]) => !patterns.some((pattern) => pattern.test(name))),
  );
}

/** Medusa, as the front door reaches it. */
export class Backend {
  readonly #url: URL;
  // Idle sockets go before Medusa's own five seconds are up, so none is reused as it closes.
  readonly #agent = new http.Agent({ keepAlive: true, timeout: 4000 });
  readonly #eventStreams = new Set<() => void>();

  constructor(url: string) {
    this.#url = new URL(url);
  }

  /** Reads a whole answer into memory. */
  async read(path: string, headers: IncomingHttpHeaders): Promise<Reply> {
    const signal = AbortSignal.timeout(READ_TIMEOUT_MS);
    const answer = await new Promise<IncomingMessage>((resolve, reject) => {
      http
        .get(this.#url, { path, headers, signal, agent: this.#agent }, resolve)
        .on("error", reject);
    });
    const kept = ["content-type", "retry-after"].flatMap((name) => {
      const value = answer.headers[name];
      return typeof value === "string" ? [[name, value] as const] : [];
    });
    const body = await buffer(answer);
    return { status: answer.statusCode ?? 502, headers: Object.fromEntries(kept), body };
  }

  /**
   * Streams a request there and its answer back. `onAnswer` runs before the visitor sees it.
   * httpxy is as quick, but gave a 503 in place of the refusal to 5 of 5 chunked uploads.
   */
  pass(
    request: IncomingMessage,
    response: http.ServerResponse,
    visitor: VisitorHeaders,
    onAnswer: (status: number) => void,
  ): void {
    const onward = http.request(this.#url, {
      method: request.method,
      path: request.url,
      headers: { ...without(request.headers, HOP_BY_HOP, ADDRESS_CLAIM), ...visitor },
      agent: this.#agent,
    });
    onward.on("response", (answer) => {
      onAnswer(answer.statusCode ?? 502);
      this.#relay(answer, request, response);
    });
    onward.on("error", (error) => {
      if (response.headersSent || response.closed) return;
      logNoAnswer(request.url ?? "", error, requestId(request));
      send(request, response, UNAVAILABLE);
    });
    // A sender that is refused mid-upload reads the refusal only if the rest is taken from it.
    onward.on("close", () => request.unpipe(onward).resume());
    response.on("close", () => {
      if (!response.writableFinished || !request.complete) onward.destroy();
    });
    request.pipe(onward);
  }

  /** Event streams never finish by themselves. Their readers reconnect. */
  endEventStreams(): void {
    for (const end of this.#eventStreams) end();
  }

  #relay(answer: IncomingMessage, request: IncomingMessage, response: http.ServerResponse): void {
    const status = answer.statusCode ?? 502;
    const headers = without(answer.headers, HOP_BY_HOP, /^transfer-encoding$/);
    headers[REQUEST_ID] = requestId(request);
    headers["x-content-type-options"] = "nosniff";
    headers["referrer-policy"] ??= "strict-origin";
    // The dashboard and the payment page must not be framed by another site.
    if (headers["content-type"]?.startsWith("text/html")) headers["x-frame-options"] ??= "DENY";

    if (headers["content-type"]?.startsWith("text/event-stream")) {
      const end = (): void => {
        answer.unpipe(response).destroy();
        response.end();
      };
      this.#eventStreams.add(end);
      response.on("close", () => this.#eventStreams.delete(end));
      response.writeHead(status, { ...headers, "x-accel-buffering": "no" }).flushHeaders();
      answer.on("error", end).pipe(response);
      return;
    }

    const relay = (): void => {
      // When either side breaks off, pipeline closes the other, and nobody is left to tell.
      pipeline(answer, response.writeHead(status, headers), () => undefined);
    };
    // The middleware leaves a short answer alone too, but makes passing it on 40% slower.
    if (Number(headers["content-length"]) < WORTH_COMPRESSING) relay();
    else compressStream(request, response, relay);
  }
}
