// Runs in a thread of its own: see `in-thread.ts`. It must not load Medusa.
import { randomUUID } from "node:crypto";
import type { Order } from "@lbl/domain/order/order";
import { creditsToRecord } from "@lbl/domain/statement/assign";
import { possiblePayers } from "@lbl/domain/statement/payer-index";
import { previewCredits } from "@lbl/domain/statement/preview";
import { readStatement } from "@lbl/domain/statement/read-statement";
import { type Match, MOST_CREDITS, type PreviewedCredit } from "@lbl/domain/statement/schemas";
import type { Credit } from "@lbl/domain/statement/statement";
import { isShopError, ShopError } from "@lbl/domain/values/shop-error";

async function read(file: Uint8Array): Promise<Credit[]> {
  const credits = await readStatement(file);
  if (credits.length <= MOST_CREDITS) return credits;
  const message = `A statement can have at most ${MOST_CREDITS} credits. Export a shorter period.`;
  throw new ShopError("too_large", message);
}

/** It makes receipts only on copies, so any ids will do. */
const preview = (credits: Credit[], orders: Order[], matches: Match[]): PreviewedCredit[] =>
  previewCredits(credits, orders, matches, { now: new Date().toISOString(), newId: randomUUID });

const TASKS = { read, possiblePayers, preview, creditsToRecord };

export type Tasks = typeof TASKS;

/** An error loses its code and its issues on the way out of a thread. */
export type Outcome =
  { result: unknown } | { refusal: Pick<ShopError, "code" | "message" | "issues"> };

export async function run([task, args]: [keyof Tasks, unknown[]]): Promise<Outcome> {
  try {
    return { result: await Reflect.apply(TASKS[task], undefined, args) };
  } catch (error) {
    if (!isShopError(error)) throw error;
    return { refusal: { code: error.code, message: error.message, issues: error.issues } };
  }
}
