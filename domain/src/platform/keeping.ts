/** How long these are kept. `docs/running/storage.md` has the end of everything else that grows. */
export const KEPT_DAYS = {
  messageBody: 90,
  /** Long after its order has closed, so that its key no longer has to stop a repeat. */
  message: 730,
  unusedPicture: 30,
} as const;
