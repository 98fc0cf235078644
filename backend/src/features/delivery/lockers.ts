import { makeSearch } from "@lbl/domain/catalog/search-index";
import type { LockerList, LockerListQuery } from "@lbl/domain/delivery/locker-schemas";
import { nearestFirst } from "@lbl/domain/delivery/nearest";
import { foldText } from "@lbl/domain/values/folded-text";
import type { MedusaContainer } from "@medusajs/framework/types";
import { LOCKER_MODULE } from "../../modules/locker";
import { remembered } from "../../runtime/remembered";

const readSearch = remembered("lockers", async (container) => {
  const sites = await container.resolve(LOCKER_MODULE).listSites();
  return makeSearch(
    sites.map((site) => {
      const { code, name, address, town, postal_code } = site;
      return { site, searchText: foldText([code, name, address, town, postal_code].join(" ")) };
    }),
  );
});

export async function searchLockers(
  container: MedusaContainer,
  { q = "", near, limit }: LockerListQuery,
): Promise<LockerList> {
  const search = await readSearch(container);
  const found = search(q).map(({ site }) => site);
  return {
    lockers: (near ? nearestFirst(found, near) : found).slice(0, limit),
    has_list: search("").length > 0,
  };
}
