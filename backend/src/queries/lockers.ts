import type { Locker } from "@lbl/domain/api/locker";
import { foldText, makeSearch } from "@lbl/domain/search";
import type { MedusaContainer } from "@medusajs/framework/types";
import { LOCKER_MODULE } from "../modules/locker";
import { remembered } from "../runtime/remembered";

const readSearch = remembered("lockers", async (container) => {
  const lockers = await container.resolve(LOCKER_MODULE).listSites();
  return makeSearch(
    lockers.map((locker) => ({ locker, searchText: foldText(Object.values(locker).join(" ")) })),
  );
});

export async function searchLockers(
  container: MedusaContainer,
  { q = "", limit }: { q?: string; limit: number },
): Promise<Locker[]> {
  const search = await readSearch(container);
  return search(q)
    .slice(0, limit)
    .map(({ locker }) => locker);
}
