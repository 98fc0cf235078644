import { Migration } from "@medusajs/framework/mikro-orm/migrations";

const LISTED = "where listed and deleted_at is null";

/** Thousands of orders share a total or a status, and the owner's list breaks such ties by id. */
export class Migration20261225170500 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`drop index if exists "IDX_shop_order_listed_total_cents";`);
    for (const column of ["total_cents", "status_rank"]) {
      this.addSql(
        `create index if not exists "IDX_shop_order_listed_${column}" on shop_order (${column}, id) ${LISTED};`,
      );
    }
  }

  override async down(): Promise<void> {
    for (const column of ["total_cents", "status_rank"]) {
      this.addSql(`drop index if exists "IDX_shop_order_listed_${column}";`);
    }
    this.addSql(
      `create index "IDX_shop_order_listed_total_cents" on shop_order (total_cents) ${LISTED};`,
    );
  }
}
