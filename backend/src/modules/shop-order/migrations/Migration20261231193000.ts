import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** A customer's orders are found by address and by phone number. */
export class Migration20261231193000 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`
      create index "IDX_shop_order_email" on shop_order (email) where deleted_at is null;
      create index "IDX_shop_order_phone" on shop_order (phone) where deleted_at is null;`);
  }

  override async down(): Promise<void> {
    this.addSql(`drop index "IDX_shop_order_email", "IDX_shop_order_phone";`);
  }
}
