// Medusa's SDK keeps only the message of a failure. Forms need its code and its issues too.
import {
  type Answer,
  type Call,
  type HttpRequest,
  type JsonRoute,
  requestFor,
} from "@lbl/domain/api/calls";
import type { ErrorBody, Issue } from "@lbl/domain/values/shop-error";
import { toast } from "@medusajs/ui";

/** A refusal or a failure, with a message that can be shown as it is. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  /** 0 when the shop could not be reached. */
  readonly status: number;
  readonly code: string;
  readonly issues: Issue[];

  constructor(status: number, body: Partial<ErrorBody>, cause?: unknown) {
    super(body.message ?? `The shop answered with error ${status}. Please try again.`, { cause });
    this.status = status;
    this.code = body.code ?? "unknown";
    this.issues = body.issues ?? [];
  }
}

const UNREACHABLE = {
  code: "unreachable",
  message: "The shop could not be reached. Check your connection and try again.",
};
const LOGGED_OUT = { code: "unauthorized", message: "You are logged out. Reload to log in again." };

/** An installed app may have no button to reload with. What is on the page stays until this is tapped. */
function offerLogin(): void {
  toast.warning("Your login has ended", {
    id: "logged-out",
    position: "top-center",
    duration: Infinity,
    action: { label: "Log in", altText: "Log in again", onClick: () => location.reload() },
  });
}

type AdminRoute = JsonRoute & `${string} /admin/${string}`;

/** A body with a file goes as a form. */
function encode(body?: object): RequestInit {
  if (!body) return {};
  if (!("file" in body)) {
    return { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  }
  const form = new FormData();
  for (const [name, value] of Object.entries<unknown>(body)) {
    for (const one of [value].flat())
      if (typeof one === "string" || one instanceof File) form.append(name, one);
  }
  return { body: form };
}

async function send({ method, url, body }: HttpRequest, signal?: AbortSignal): Promise<unknown> {
  const init = encode(body);
  const headers = { accept: "application/json", ...init.headers };
  const response = await fetch(url, { ...init, method, headers, signal }).catch(
    (cause: unknown) => {
      throw new ApiError(0, UNREACHABLE, cause);
    },
  );
  if (response.ok) return response.json();

  // Safe: every field is optional, and a proxy's error page becomes an empty body.
  const failure = (await response.json().catch(() => ({}))) as Partial<ErrorBody>;
  const isLoggedOut = response.status === 401 && failure.message === "Unauthorized";
  if (isLoggedOut) offerLogin();
  throw new ApiError(response.status, isLoggedOut ? LOGGED_OUT : failure);
}

/** The admin API, on the dashboard's own origin and session. */
export function callAdmin<Name extends AdminRoute>(...call: Call<Name>): Promise<Answer<Name>> {
  // Safe: the tests hold every route's answer to its schema.
  return send(requestFor<Name>(...call)) as Promise<Answer<Name>>;
}

/** The same, given up after `ms`. On a poor signal a request can hang for minutes. */
export function callAdminWithin<Name extends AdminRoute>(
  ms: number,
  ...call: Call<Name>
): Promise<Answer<Name>> {
  // Safe: as above.
  return send(requestFor<Name>(...call), AbortSignal.timeout(ms)) as Promise<Answer<Name>>;
}

export function readShop(): Promise<Answer<"GET /shop.json">> {
  // Safe: as above.
  return send(requestFor("GET /shop.json")) as Promise<Answer<"GET /shop.json">>;
}

/** The route is Medusa's, and so not in the table. */
export async function logOut(): Promise<void> {
  await send({ method: "DELETE", url: "/auth/session" }).catch((error: unknown) => {
    const wasLoggedOut = error instanceof ApiError && error.status === 401;
    if (!wasLoggedOut) throw error;
  });
}

/** The shop answered and said no. After any other failure, the write may have been made. */
export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status >= 400 && error.status < 500;
}
