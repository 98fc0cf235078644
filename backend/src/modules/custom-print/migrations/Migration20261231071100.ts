import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** A print may be in one of the owner's own colours. It has no way down. */
export class Migration20261231071100 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`alter table custom_print drop constraint if exists custom_print_color_check;`);
  }
}
