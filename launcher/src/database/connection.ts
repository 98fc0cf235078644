import pg from "pg";
import { connectionTo } from "../../../domain/src/platform/database-connection.ts";

export async function withConnection<T>(
  url: string,
  work: (database: pg.Client) => Promise<T>,
): Promise<T> {
  const client = new pg.Client({ ...connectionTo(url), connectionTimeoutMillis: 10_000 });
  // A lost connection also fails the next query, which is where it gets reported.
  client.on("error", () => {});
  try {
    await client.connect();
    return await work(client);
  } finally {
    await client.end();
  }
}
