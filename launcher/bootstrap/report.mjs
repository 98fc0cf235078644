/** A failure that the reader can put right. It is shown as its message alone, with no stack. */
export class Refusal extends Error {}

/**
 * @param {string} line
 * @returns {void}
 */
export function say(line) {
  console.log(line);
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function messageOf(error) {
  // Node reports a failed connection to a name with several addresses as an empty AggregateError.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {unknown} error
 * @returns {string | undefined} The code of a system or database error, such as `ENOENT`.
 */
export function codeOf(error) {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
