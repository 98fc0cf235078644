import { hash } from "node:crypto";
import type { Outcome, SentRequest } from "@lbl/domain/values/sent-request";
import { ShopError } from "@lbl/domain/values/shop-error";
import { stableJson } from "@lbl/domain/values/stable-json";
import type { Knex } from "@medusajs/framework/mikro-orm/knex";
import type { MedusaContainer } from "@medusajs/framework/types";
import { ContainerRegistrationKeys } from "@medusajs/framework/utils";

/**
 * A `request_id` counts once. Its row is written in the transaction of the write that it stands for,
 * so a crash leaves both or neither, and of two at once the second waits for the first.
 */

const TABLE = "recorded_request";

interface Row {
  id: string;
  fingerprint: string;
  outcome_id: string;
  summary: string;
}

const digest = (value: unknown): string => hash("sha256", stableJson(value), "base64url");

export const keyOf = ({ scope, request_id }: SentRequest): string => digest([scope, request_id]);

async function earlierOutcome(database: Knex, request: SentRequest): Promise<string | undefined> {
  if (!request.request_id) return undefined;
  const [row] = await database<Row>(TABLE).where({ id: keyOf(request) });
  if (!row || row.fingerprint === digest(request.body)) return row?.outcome_id;
  throw new ShopError("already_recorded", `${row.summary} What was changed since is not saved.`);
}

/**
 * The id of what this request has made already. Throws 409 if its id came with another body.
 * Ask before any check that the first one's success would fail, such as for a free name.
 */
export function findRepeat(
  container: MedusaContainer,
  request: SentRequest,
): Promise<string | undefined> {
  return earlierOutcome(container.resolve(ContainerRegistrationKeys.PG_CONNECTION), request);
}

/** Records the request in the transaction of its write, or else answers as `findRepeat` does. */
export async function recordRequest(
  transaction: Knex,
  request: SentRequest,
  { id, summary }: Outcome,
): Promise<string | undefined> {
  if (!request.request_id) return undefined;
  const row = { id: keyOf(request), fingerprint: digest(request.body), outcome_id: id, summary };
  const added = await transaction<Row>(TABLE).insert(row).onConflict("id").ignore().returning("id");
  return added.length > 0 ? undefined : earlierOutcome(transaction, request);
}

/** For things that are erased, since a summary may name them. */
export async function forgetRequests(database: Knex, outcomeIds: string[]): Promise<void> {
  await database<Row>(TABLE).whereIn("outcome_id", outcomeIds).delete();
}
