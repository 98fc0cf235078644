import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** A customer's requests are found by phone number too. */
export class Migration20261231193100 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`create index "IDX_quote_phone" on quote (phone) where deleted_at is null;`);
  }

  override async down(): Promise<void> {
    this.addSql(`drop index "IDX_quote_phone";`);
  }
}
