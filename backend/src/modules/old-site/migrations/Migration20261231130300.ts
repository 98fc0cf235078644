import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** Imports, and what each has brought. It has no way down. */
export class Migration20261231130300 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`
      create table import_run (id text not null primary key,
        state text check (state in ('running', 'done', 'failed')) not null default 'running',
        dry_run boolean not null, files jsonb null, report jsonb not null, failure text null,
        starts integer not null default 0,
        created_at timestamptz not null default now(), updated_at timestamptz not null default now(),
        deleted_at timestamptz null);
      create index "IDX_import_run_deleted_at" on import_run (deleted_at) where deleted_at is null;
      create table imported_record (id text not null primary key, target text null,
        given jsonb null, waiting jsonb null,
        created_at timestamptz not null default now(), updated_at timestamptz not null default now(),
        deleted_at timestamptz null);
      create index "IDX_imported_record_deleted_at" on imported_record (deleted_at) where deleted_at is null;`);
  }
}
