import { Migration } from "@medusajs/framework/mikro-orm/migrations";

export class Migration20261227120500 extends Migration {
  override async up(): Promise<void> {
    this.addSql(
      `alter table if exists "shop_order" add column if not exists "promotions_returned" boolean not null default false;`,
    );
  }

  override async down(): Promise<void> {
    this.addSql(`alter table if exists "shop_order" drop column if exists "promotions_returned";`);
  }
}
