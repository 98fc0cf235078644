import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** Cash and the card machine, returned goods and replacements. It has no way down. */
export class Migration20261229140000 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`
      alter table shop_order
        drop constraint shop_order_payment_method_check,
        add constraint shop_order_payment_method_check
          check (payment_method in ('cash', 'card-machine', 'bank-transfer', 'payfast')),
        add column replaces text null;
      create index "IDX_shop_order_updated_at" on shop_order (updated_at) where deleted_at is null;
      create index "IDX_shop_order_replaces" on shop_order (replaces)
        where replaces is not null and deleted_at is null;`);

    this.addSql(`
      alter table shop_order_receipt add column method text not null default 'bank-transfer'
        check (method in ('cash', 'card-machine', 'bank-transfer', 'payfast'));
      update shop_order_receipt set method = 'payfast' where source = 'payfast';
      alter table shop_order_receipt alter column method drop default,
        add column was_marked boolean not null default false;`);

    this.addSql(`
      alter table shop_order_refund
        drop constraint shop_order_refund_method_check,
        add constraint shop_order_refund_method_check
          check (method in ('payfast', 'by_hand', 'cash', 'card-machine')),
        add column returned jsonb not null default '[]';
      alter table shop_order_refund alter column returned drop default;`);
  }
}
