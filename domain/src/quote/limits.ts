export const QUOTE_LIMITS = {
  files: 10,
  /** Of one request, with those that were added later. */
  filesInAll: 60,
  changesAsked: 20,
  /** How long an upload is kept if no request takes it. */
  unclaimedHours: 48,
} as const;
