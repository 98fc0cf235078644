import { Migration } from "@medusajs/framework/mikro-orm/migrations";

export class Migration20261225072811 extends Migration {
  override async up(): Promise<void> {
    this.addSql(
      `alter table if exists "locker_booking" drop constraint if exists "locker_booking_reference_unique";`,
    );
    this.addSql(
      `create table if not exists "locker_booking" ("id" text not null, "reference" text not null, "box" text not null, "shipment_id" text null, "waybill_number" text null, "pin" text null, "cents" integer null, "courier_status" text null, "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "locker_booking_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE UNIQUE INDEX IF NOT EXISTS "IDX_locker_booking_reference_unique" ON "locker_booking" ("reference") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_locker_booking_deleted_at" ON "locker_booking" ("deleted_at") WHERE deleted_at IS NULL;`,
    );

    this.addSql(
      `alter table if exists "locker" add column if not exists "hours" text null, add column if not exists "latitude" real null, add column if not exists "longitude" real null;`,
    );
  }

  override async down(): Promise<void> {
    this.addSql(`drop table if exists "locker_booking" cascade;`);

    this.addSql(
      `alter table if exists "locker" drop column if exists "hours", drop column if exists "latitude", drop column if exists "longitude";`,
    );
  }
}
