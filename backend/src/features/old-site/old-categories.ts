import type { Category } from "@lbl/domain/catalog/schemas";
import { givenBy } from "@lbl/domain/old-site/merge";
import type { Outcome } from "@lbl/domain/old-site/schemas";
import type { Cells } from "@lbl/domain/values/cells";
import { LIMITS } from "@lbl/domain/values/limits";
import { storedUrl } from "../../runtime/environment";
import { readCatalog } from "../catalog/catalog-view";
import { addCategory, changeCategory, setMembership } from "../catalog/change-categories";
import { bring } from "./bring";
import { eachRow, Orphan } from "./each-row";
import { type Move, PLANNED } from "./move";
import { storedPictures } from "./old-pictures";

const keyByName = (name: string): string => `category name ${name.toLowerCase()}`;

async function categoryWhere(
  move: Move,
  isIt: (category: Category) => boolean,
): Promise<Category | undefined> {
  return (await readCatalog(move.container)).categories.find(isIt);
}

async function idByName(move: Move, name: string): Promise<string | undefined> {
  return (await categoryWhere(move, (one) => one.name.toLowerCase() === name.toLowerCase()))?.id;
}

export function moveCategories(move: Move): Promise<void> {
  return eachRow(move, {
    table: "categories",
    idOf: (row) => row.id("id"),
    nameOf: (row) => row.text("name", 60),
    async bring(row, id) {
      const name = row.required("name", LIMITS.name);
      const fields = { name, image_url: storedPictures(move, row)[0] ?? null };
      const [key, alias] = [`categories ${id}`, keyByName(name)];
      const outcome = await bring<typeof fields>(move, row, {
        ...{ key, alias, fields },
        find: () => idByName(move, name),
        add: () => addCategory(move.container, fields),
        async read(target) {
          const here = await categoryWhere(move, (one) => one.id === target);
          return (
            here && { name: here.name, image_url: here.image_url && storedUrl(here.image_url) }
          );
        },
        change: (target, fresh) => changeCategory(move.container, target, fresh),
      });
      // So that free text still finds it once it has been renamed here.
      await move.keep(alias, { target: move.targetOf(key) });
      return outcome;
    },
  });
}

/** Once only: a product that the owner takes out of the category stays out. */
async function link(move: Move, key: string, product_id: string, id: string): Promise<Outcome> {
  if (move.targetOf(key)) return "unchanged";
  const { find, categories } = await readCatalog(move.container);
  if (!move.isDryRun && find(product_id) && categories.some((one) => one.id === id))
    await setMembership(move.container, { id, product_id }, true);
  await move.keep(key, { target: id });
  return "added";
}

/** Gives the id of the category that a product's free text names, which is added if there is none. */
async function categoryNamed(move: Move, row: Cells, name: string): Promise<string> {
  const known = move.targetOf(keyByName(name)) ?? (await idByName(move, name));
  if (known) return known;
  row.notes.push(`Its category "${name}" is added.`);
  const target = move.isDryRun ? PLANNED : await addCategory(move.container, { name });
  await move.keep(keyByName(name), { target, given: givenBy({ name, image_url: null }) });
  return target;
}

export async function linkByName(
  move: Move,
  row: Cells,
  old_id: string,
  name: string,
): Promise<Outcome> {
  const key = `free text ${old_id} ${name.toLowerCase()}`;
  const product_id = move.targetOf(`products ${old_id}`);
  if (!name || !product_id || move.targetOf(key)) return "unchanged";
  return link(move, key, product_id, await categoryNamed(move, row, name));
}

export function moveLinks(move: Move): Promise<void> {
  return eachRow(move, {
    table: "product_categories",
    idOf: (row) => `${row.id("product_id")} ${row.id("category_id")}`,
    nameOf: (row) => `Product ${row.id("product_id")} in category ${row.id("category_id")}`,
    bring(row, id) {
      const product = move.targetOf(`products ${row.id("product_id")}`);
      const category = move.targetOf(`categories ${row.id("category_id")}`);
      if (!product) throw new Orphan(`product ${row.id("product_id")}`);
      if (!category) throw new Orphan(`category ${row.id("category_id")}`);
      return link(move, `product_categories ${id}`, product, category);
    },
  });
}
