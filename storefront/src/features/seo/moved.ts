/** For a redirect from an earlier address. Browsers would keep it for ever, but a rename can be taken back. */
export const MOVED = {
  statusCode: 301,
  headers: { "cache-control": "no-cache" },
  search: true,
} as const;
