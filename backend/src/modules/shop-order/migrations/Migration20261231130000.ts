import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** The old site's word is a receipt too. It has no way down. */
export class Migration20261231130000 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`
      alter table shop_order_receipt drop constraint shop_order_receipt_source_check,
        add constraint shop_order_receipt_source_check
          check (source in ('payfast', 'owner', 'statement', 'import'));`);
  }
}
