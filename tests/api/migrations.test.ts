import { globSync } from "node:fs";
import { basename, join } from "node:path";
import { ModulesSdkUtils } from "@medusajs/framework/utils";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../launcher/bootstrap/paths.mjs";
import { connect, unique } from "../builders/index.ts";
import { sharedShop } from "../shop/index.ts";

const api = await connect(await sharedShop());
const MODULES = join(ROOT, "backend/.medusa/server/src/modules");
const quiet = { info: () => undefined, error: () => undefined };

const SHAPE = `
  select concat_ws(' ', table_name, ordinal_position, column_name, udt_name, is_nullable, column_default)
    as line from information_schema.columns where table_schema = 'public'
  union all select indexdef from pg_indexes where schemaname = 'public'
  union all select concat_ws(' ', conname, pg_get_constraintdef(oid)) from pg_constraint
    where connamespace = 'public'::regnamespace
  union all select name from mikro_orm_migrations
  order by 1`;

/** The tables of a new database, once Medusa has migrated these modules in this order. */
async function shapeAfter(...modules: string[]) {
  const name = `migrations_${unique()}`;
  await api.sql(`create database "${name}"`);
  onTestFinished(() => api.sql(`drop database "${name}" with (force)`));
  const clientUrl = Object.assign(new URL(api.shop.databaseUrl), { pathname: name }).href;
  for (const moduleName of modules) {
    const pathToMigrations = join(MODULES, moduleName, "migrations");
    const migrate = ModulesSdkUtils.buildMigrationScript({ moduleName, pathToMigrations });
    await migrate({ options: { database: { clientUrl } }, logger: quiet });
  }
  const client = new pg.Client(clientUrl);
  await client.connect();
  const { rows } = await client.query(SHAPE).finally(() => client.end());
  return rows.map(({ line }) => line);
}

test("the outbox's tables are the same whether its module or the orders' is migrated first", async () => {
  const ordersFirst = await shapeAfter("shop-order", "outbox");

  expect(ordersFirst).toContainEqual(expect.stringMatching(/^outbox_message_channel.*webhook/));
  expect(await shapeAfter("outbox", "shop-order")).toEqual(ordersFirst);
});

test("no two modules have a migration of one name, of which Medusa would run only the first", () => {
  const names = globSync("*/migrations/*.js", { cwd: MODULES }).map((file) => basename(file));

  expect(names.length).toBeGreaterThan(20);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});
