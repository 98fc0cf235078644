import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** Ids from the old site, and the addresses that products and categories used to have. It has no way down. */
export class Migration20261231130200 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`
      alter table listing add column old_id text null;
      create table former_address (id text not null primary key, target text not null,
        created_at timestamptz not null default now(), updated_at timestamptz not null default now(),
        deleted_at timestamptz null);
      create index "IDX_former_address_deleted_at" on former_address (deleted_at) where deleted_at is null;`);
  }
}
