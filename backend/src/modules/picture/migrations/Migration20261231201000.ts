import { Migration } from "@medusajs/framework/mikro-orm/migrations";

export class Migration20261231201000 extends Migration {
  override async up(): Promise<void> {
    this.addSql(
      `create table if not exists "stored_picture" ("id" text not null, "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "stored_picture_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_stored_picture_deleted_at" ON "stored_picture" ("deleted_at") WHERE deleted_at IS NULL;`,
    );
  }

  override async down(): Promise<void> {
    this.addSql(`drop table if exists "stored_picture" cascade;`);
  }
}
