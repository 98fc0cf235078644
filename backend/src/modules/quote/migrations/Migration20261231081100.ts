import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** Uploads are counted for each visitor, and expire. It has no way down. */
export class Migration20261231081100 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`
      alter table quote_upload add column visitor text null, add column expired_at timestamptz null;`);
  }
}
