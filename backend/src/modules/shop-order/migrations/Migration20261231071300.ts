import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** An order keeps the pictures that answer its questions. It has no way down. */
export class Migration20261231071300 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`
      alter table shop_order add column upload_ids text[] not null default '{}';
      create index "IDX_shop_order_upload_ids" on shop_order using gin (upload_ids)
        where deleted_at is null;`);
  }
}
