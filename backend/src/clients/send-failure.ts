import { REMEDIES, type Remedy } from "@lbl/domain/messages/outbox";

/** Medusa passes on only the message of a provider's error, so the remedy travels in it. */
export class SendFailure extends Error {
  constructor(remedy: Remedy, reason: string) {
    super(`[${remedy}] ${reason.replace(/[\s\p{Cc}]+/gu, " ").slice(0, 400)}`);
  }
}

/** Any other error is the shop's own, such as a lost database connection, and is tried again. */
export function readFailure({ message }: Error): { remedy: Remedy; reason: string } {
  const [, named, reason = message] = /^\[(\w+)\] (.*)/m.exec(message) ?? [];
  return { remedy: REMEDIES.find((remedy) => remedy === named) ?? "retry", reason };
}
