/**
 * The options of every connection to PostgreSQL, so that its address alone decides about TLS.
 * `pg` lays what the address says over `ssl: false`, and without that would obey PGSSLMODE.
 */
export function connectionTo(url: string | undefined): { connectionString?: string; ssl: false } {
  return { connectionString: url, ssl: false };
}
