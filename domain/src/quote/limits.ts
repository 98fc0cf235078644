export const QUOTE_LIMITS = {
  files: 10,
  /** How long an upload is kept if no request takes it. */
  unclaimedHours: 48,
} as const;
