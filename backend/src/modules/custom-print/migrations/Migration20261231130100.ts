import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** A private print from the old site opens by its number for a while. It has no way down. */
export class Migration20261231130100 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`alter table custom_print add column open_until timestamptz null;`);
  }
}
