// Medusa's SDK keeps only the message of a failure. Forms need its code and its issues too.
import type { ErrorBody, Issue } from "@lbl/domain/values/shop-error";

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

/** Parameters that are undefined or empty are left out. */
export type Query = Record<string, string | number | boolean | undefined>;

function withQuery(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length > 0 ? `${path}?${search}` : path;
}

async function send<Answer>(path: string, init: RequestInit): Promise<Answer> {
  const headers = { accept: "application/json", ...init.headers };
  const response = await fetch(path, { ...init, headers }).catch((cause: unknown) => {
    throw new ApiError(0, UNREACHABLE, cause);
  });
  // Safe: the server shapes its answers with the same types that callers name.
  if (response.ok) return (await response.json()) as Answer;

  // Safe: every field is optional, and a proxy's error page becomes an empty body.
  const body = (await response.json().catch(() => ({}))) as Partial<ErrorBody>;
  const isLoggedOut = response.status === 401 && body.message === "Unauthorized";
  throw new ApiError(response.status, isLoggedOut ? LOGGED_OUT : body);
}

/** The admin API, on the dashboard's own origin and session. */
export const adminApi = {
  get: <Answer>(path: string, query?: Query): Promise<Answer> => send(withQuery(path, query), {}),

  post: <Answer>(path: string, body: object = {}): Promise<Answer> =>
    send(
      path,
      body instanceof FormData
        ? { method: "POST", body }
        : {
            method: "POST",
            body: JSON.stringify(body),
            headers: { "content-type": "application/json" },
          },
    ),

  delete: <Answer>(path: string, query?: Query): Promise<Answer> =>
    send(withQuery(path, query), { method: "DELETE" }),
};

/** The shop answered and said no. After any other failure, the write may have been made. */
export function isRefusal(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status >= 400 && error.status < 500;
}
