import { Migration } from "@medusajs/framework/mikro-orm/migrations";

export class Migration20261229041500 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`
      create table if not exists workshop_job (
        id text primary key, shop_order_id text null, line_id text null, name text null,
        units integer not null, material text not null, color text null, grams real null,
        minutes real null, settings jsonb null, upload_id text null, marks jsonb not null,
        created_at timestamptz not null default now(), updated_at timestamptz not null default now(),
        deleted_at timestamptz null);
      create index if not exists "IDX_workshop_job_shop_order_id"
        on workshop_job (shop_order_id) where deleted_at is null;
      create index if not exists "IDX_workshop_job_deleted_at"
        on workshop_job (deleted_at) where deleted_at is null;`);
  }

  override async down(): Promise<void> {
    this.addSql("drop table if exists workshop_job;");
  }
}
