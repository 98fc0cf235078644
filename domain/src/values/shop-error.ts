/** Every expected failure, with its HTTP status and the Medusa error type that goes with it. */
const FAILURES = {
  invalid_input: [400, "invalid_data"],
  unauthorized: [401, "unauthorized"],
  forbidden: [403, "forbidden"],
  not_found: [404, "not_found"],
  out_of_stock: [409, "conflict"],
  price_changed: [409, "conflict"],
  total_changed: [409, "conflict"],
  unavailable: [409, "conflict"],
  /** An uploaded part that the owner must look at before it has a price. */
  needs_review: [409, "conflict"],
  shop_paused: [409, "conflict"],
  /** The thing exists, but its state does not allow this. */
  not_allowed: [409, "conflict"],
  /** Its `request_id` has been used for something else, which the message names. */
  already_recorded: [409, "conflict"],
  too_large: [413, "invalid_data"],
  rate_limited: [429, "not_allowed"],
  /** An outside service refused or did not answer. */
  service_failed: [502, "unexpected_state"],
  busy: [503, "unexpected_state"],
} as const;

export type ErrorCode = keyof typeof FAILURES;

/** `path` is dotted, as in `items.0.quantity`. */
export interface Issue {
  path: string;
  message: string;
}

export interface ErrorBody {
  type: string;
  code: string;
  message: string;
  issues?: Issue[];
}

interface Details {
  issues?: Issue[];
  retryAfterSeconds?: number;
  cause?: unknown;
}

/** A failure that the reader can act on. Its message is shown to them as it is. */
export class ShopError extends Error {
  override readonly name = "ShopError";
  readonly code: ErrorCode;
  readonly status: number;
  readonly type: string;
  readonly issues: Issue[] | undefined;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: ErrorCode, message: string, details: Details = {}) {
    super(message, { cause: details.cause });
    this.code = code;
    [this.status, this.type] = FAILURES[code];
    this.issues = details.issues;
    this.retryAfterSeconds = details.retryAfterSeconds;
  }
}

/** Goes by name, because a workflow hands its errors back as plain objects. */
export function isShopError(error: unknown): error is ShopError {
  return (
    typeof error === "object" && error !== null && "name" in error && error.name === "ShopError"
  );
}

export function invalidInput(issues: Issue[]): ShopError {
  const sentences = issues.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  return new ShopError("invalid_input", sentences.join(" "), { issues });
}

export function invalidField(path: string, message: string): ShopError {
  return invalidInput([{ path, message }]);
}

/** A refusal caused by one part of the request, such as a line that has sold out. */
export function refusalAt(code: ErrorCode, path: string, message: string): ShopError {
  return new ShopError(code, message, { issues: [{ path, message }] });
}
