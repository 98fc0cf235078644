import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** The rows that reports add up. It has no way down. */
export class Migration20261231194019 extends Migration {
  override async up(): Promise<void> {
    this.addSql(
      `create table if not exists "report_goods" ("id" text not null, "shop_order_id" text not null, "day" text not null, "goods" text not null, "gaps" text[] not null, "units" integer not null, "made" integer not null, "sales" integer not null, "imported" integer not null, "vat" integer not null, "filament" integer not null, "failed_prints" integer not null, "printer_time" integer not null, "payfast_fees" integer not null, "other" integer not null, "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "report_goods_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_report_goods_shop_order_id" ON "report_goods" ("shop_order_id") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_report_goods_day" ON "report_goods" ("day") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_report_goods_deleted_at" ON "report_goods" ("deleted_at") WHERE deleted_at IS NULL;`,
    );

    this.addSql(
      `create table if not exists "report_order" ("id" text not null, "costing" jsonb not null, "changed_at" timestamptz not null, "depends_on_period" boolean not null, "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "report_order_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_report_order_deleted_at" ON "report_order" ("deleted_at") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_report_order_depends_on_period" ON "report_order" ("depends_on_period") WHERE depends_on_period = true AND deleted_at IS NULL;`,
    );

    this.addSql(
      `create table if not exists "report_payment" ("id" text not null, "shop_order_id" text not null, "day" text not null, "month" text not null, "source" text not null, "method" text not null, "sales" integer not null, "imported" integer not null, "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "report_payment_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_report_payment_shop_order_id" ON "report_payment" ("shop_order_id") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_report_payment_day" ON "report_payment" ("day") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_report_payment_deleted_at" ON "report_payment" ("deleted_at") WHERE deleted_at IS NULL;`,
    );
  }
}
