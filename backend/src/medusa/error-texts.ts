/** Failures and warnings of Medusa's that have no code, and can be told only by their words. */

export function isLockTaken(error: Error): boolean {
  return error.message.includes("Failed to acquire lock");
}

/**
 * Warnings that would only alarm the owner. Nothing that must not be lost rides on Medusa's events
 * here, its session store is never used, and `runtime/redis.ts` reports a lost Redis once.
 */
export const NO_CONCERN =
  /^(?:Local Event Bus installed|Warning: connect\.session\(\) MemoryStore|\[ioredis\] Unhandled)/;
