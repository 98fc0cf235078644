import { Migration } from "@medusajs/framework/mikro-orm/migrations";

export class Migration20261225102636 extends Migration {
  override async up(): Promise<void> {
    this.addSql(
      `alter table if exists "webhook_endpoint" drop constraint if exists "webhook_endpoint_url_unique";`,
    );
    this.addSql(
      `create table if not exists "webhook_endpoint" ("id" text not null, "url" text not null, "secret" text not null, "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "webhook_endpoint_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE UNIQUE INDEX IF NOT EXISTS "IDX_webhook_endpoint_url_unique" ON "webhook_endpoint" ("url") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_webhook_endpoint_deleted_at" ON "webhook_endpoint" ("deleted_at") WHERE deleted_at IS NULL;`,
    );

    this.addSql(
      `alter table if exists "outbox_message" drop constraint if exists "outbox_message_channel_check";`,
    );

    this.addSql(
      `alter table if exists "outbox_message" add constraint "outbox_message_channel_check" check("channel" in ('email', 'whatsapp', 'webhook'));`,
    );
  }

  override async down(): Promise<void> {
    this.addSql(`drop table if exists "webhook_endpoint" cascade;`);

    this.addSql(
      `alter table if exists "outbox_message" drop constraint if exists "outbox_message_channel_check";`,
    );

    this.addSql(
      `alter table if exists "outbox_message" add constraint "outbox_message_channel_check" check("channel" in ('email', 'whatsapp'));`,
    );
  }
}
