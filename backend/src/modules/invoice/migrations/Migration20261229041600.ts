import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** Debit notes. It has no way down, as an issued one may not be removed. */
export class Migration20261229041600 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`
      alter table invoice drop constraint if exists invoice_kind_check;
      alter table invoice add constraint invoice_kind_check
        check (kind in ('invoice', 'credit_note', 'debit_note'));`);
  }
}
