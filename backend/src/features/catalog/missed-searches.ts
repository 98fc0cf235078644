import {
  countedWords,
  type MissedSearch,
  withoutBeginnings,
} from "@lbl/domain/catalog/missed-searches";
import { logger } from "@medusajs/framework/logger";
import type { MedusaContainer } from "@medusajs/framework/types";
import { selectRows } from "../../runtime/database";
import { readCatalog } from "./catalog-view";

const KEPT = { searches: 500, days: 90 };
const SHOWN = 30;

/** Only the day is kept, so that a search cannot be matched to a line in the log. */
const COUNT = `
  insert into missed_search (id, count, created_at, updated_at) values (:words, 1, current_date, current_date)
  on conflict (id) do update set count = missed_search.count + 1, updated_at = current_date`;

const MOST_ASKED = "from missed_search order by count desc, updated_at desc, id limit :searches";

/** The shopper does not wait for it. */
export function countMissedSearch(container: MedusaContainer, query: string): void {
  const words = countedWords(query);
  if (!words) return;
  selectRows(container, COUNT, { words }).catch((error: unknown) =>
    logger.warn(`Could not count a search: ${String(error)}`),
  );
}

/** Most asked first. One that finds something by now is left out. */
export async function listMissedSearches(container: MedusaContainer): Promise<MissedSearch[]> {
  const { search } = await readCatalog(container);
  const rows = await selectRows<MissedSearch>(
    container,
    `select id as words, count ${MOST_ASKED}`,
    KEPT,
  );
  const found: MissedSearch[] = [];
  for (const row of withoutBeginnings(rows))
    if (found.length < SHOWN && !search(row.words).some(({ forShoppers }) => forShoppers))
      found.push(row);
  return found;
}

export async function forgetOldSearches(container: MedusaContainer): Promise<void> {
  const sql = `delete from missed_search
    where updated_at < now() - make_interval(days => :days) or id not in (select id ${MOST_ASKED})`;
  await selectRows(container, sql, KEPT);
}
