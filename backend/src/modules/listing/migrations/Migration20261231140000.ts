import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** The owner's keywords, and searches that found nothing. It has no way down. */
export class Migration20261231140000 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`
      alter table listing add column keywords text[] not null default '{}';
      create table missed_search (id text not null primary key, count integer not null,
        created_at timestamptz not null default now(), updated_at timestamptz not null default now(),
        deleted_at timestamptz null);
      create index "IDX_missed_search_deleted_at" on missed_search (deleted_at) where deleted_at is null;`);
  }
}
