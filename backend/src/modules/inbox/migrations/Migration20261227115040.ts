import { Migration } from "@medusajs/framework/mikro-orm/migrations";

export class Migration20261227115040 extends Migration {
  override async up(): Promise<void> {
    this.addSql(
      `alter table if exists "inbox_message" drop constraint if exists "inbox_message_external_id_unique";`,
    );
    this.addSql(
      `create table if not exists "inbox_message" ("id" text not null, "external_id" text not null, "sender" text not null, "name" text not null, "text" text not null, "reference" text null, "done" boolean not null default false, "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "inbox_message_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE UNIQUE INDEX IF NOT EXISTS "IDX_inbox_message_external_id_unique" ON "inbox_message" ("external_id") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_inbox_message_deleted_at" ON "inbox_message" ("deleted_at") WHERE deleted_at IS NULL;`,
    );
  }

  override async down(): Promise<void> {
    this.addSql(`drop table if exists "inbox_message" cascade;`);
  }
}
