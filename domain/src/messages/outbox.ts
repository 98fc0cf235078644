export const CHANNELS = ["email", "whatsapp", "webhook", "push"] as const;

export type Channel = (typeof CHANNELS)[number];

export const MESSAGE_STATES = [
  "queued",
  "sent",
  "delivered",
  "read",
  // Written, with no mail server to send it through.
  "kept",
  // The owner opened the chat with it filled in. Nobody knows whether they pressed Send.
  "opened",
  "failed",
  "withdrawn",
] as const;

export type MessageState = (typeof MESSAGE_STATES)[number];

/**
 * What to do about a failed try. `unsure` is a request with no answer, which may have gone through;
 * `stop` is a refusal that trying again will not change.
 */
export const REMEDIES = ["retry", "unsure", "stop"] as const;

export type Remedy = (typeof REMEDIES)[number];

const BACK_OFF = {
  // About a day in all.
  retry: { tries: 300, firstSeconds: 1 },
  // Long enough for Meta's webhook to say that the first try arrived after all.
  unsure: { tries: 3, firstSeconds: 120 },
  stop: { tries: 1, firstSeconds: 0 },
};

const LONGEST_WAIT_SECONDS = 300;

/** A message that is still being tried is put before the owner after this many failures, or minutes. */
export const BEFORE_TELLING = { failures: 3, minutes: 2 };

/** Seconds to wait after so many failed tries, or null to give up. */
export function secondsUntilRetry(
  channel: Channel,
  remedy: Remedy,
  failures: number,
): number | null {
  // No report ever says whether an e-mail arrived, so the owner decides on a second copy.
  if (channel === "email" && remedy === "unsure") return null;
  const { tries, firstSeconds } = BACK_OFF[remedy];
  if (failures >= tries) return null;
  return Math.min(firstSeconds * 2 ** (failures - 1), LONGEST_WAIT_SECONDS);
}
