import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** An order can come from a quotation, and wait for its balance. It has no way down. */
export class Migration20261231120000 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`
      alter table shop_order add column quote_id text null,
        add column on_deposit boolean not null default false;
      create index "IDX_shop_order_quote_id" on shop_order (quote_id)
        where quote_id is not null and deleted_at is null;`);
  }
}
