import { Migration } from "@medusajs/framework/mikro-orm/migrations";

export class Migration20261225071702 extends Migration {
  override async up(): Promise<void> {
    this.addSql(
      `create table if not exists "locker" ("id" text not null, "name" text not null, "address" text not null, "town" text not null, "postal_code" text not null, "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "locker_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_locker_deleted_at" ON "locker" ("deleted_at") WHERE deleted_at IS NULL;`,
    );
  }

  override async down(): Promise<void> {
    this.addSql(`drop table if exists "locker" cascade;`);
  }
}
