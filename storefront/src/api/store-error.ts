import type { ErrorBody, Issue } from "@lbl/domain/values/shop-error";

const NO_ANSWER = "We could not reach the shop. Check your connection and try again.";

/** A call that failed. Its message is fit to show; `status` is 0 when no answer came. */
export class StoreError extends Error {
  readonly status: number;
  readonly code: string | undefined;
  readonly issues: Issue[];

  constructor(status: number, body: Partial<ErrorBody> = {}, cause?: unknown) {
    super(body.message ?? NO_ANSWER, { cause });
    this.status = status;
    this.code = body.code;
    this.issues = body.issues ?? [];
  }
}

/** True when the shop answered and said no, so that nothing changed and repeating won't help. */
export function isRefusal(error: unknown): error is StoreError {
  return error instanceof StoreError && error.status >= 400 && error.status < 500;
}

/** What to tell a shopper: the sentences about each field, without the API's names for them. */
export function explain(error: Error): string {
  if (!(error instanceof StoreError) || error.issues.length === 0) return error.message;
  return [...new Set(error.issues.map(({ message }) => message))].join(" ");
}
