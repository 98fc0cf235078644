import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** A product's other cost. It has no way down. */
export class Migration20261231193500 extends Migration {
  override async up(): Promise<void> {
    this.addSql("alter table listing add column other_cost real null;");
  }
}
