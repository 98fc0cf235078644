import type { ReactNode } from "react";
import { StoreError } from "../../api/store-error.ts";
import { Notice } from "../../ui/notice.tsx";

/** `crypto.randomUUID` is missing on a plain-HTTP address, such as a demo on the home network. */
export const newRequestId = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The reply to an earlier try was lost, and the form has been changed since. */
export function isAlreadyRecorded(error: unknown): error is StoreError {
  return error instanceof StoreError && error.code === "already_recorded";
}

export const SEND_CHANGES = "Send my changes";

/** So that the owner does not take it for a second job. */
export const asFollowUp = (message: string): string => `Follows my earlier request.\n${message}`;

export function RecordedNotice({
  message,
  className,
}: {
  message: string;
  className: string;
}): ReactNode {
  return (
    <Notice tone="warn" title="Your earlier try did reach us" className={className}>
      {message} You can send it as a follow-up.
    </Notice>
  );
}
