import { Migration } from "@medusajs/framework/mikro-orm/migrations";

export class Migration20261225072810 extends Migration {
  override async up(): Promise<void> {
    this.addSql(
      `alter table if exists "outbox_message" drop constraint if exists "outbox_message_state_check";`,
    );

    this.addSql(
      `alter table if exists "outbox_message" add column if not exists "attempts" integer not null default 0, add column if not exists "error" text null, add column if not exists "recipient" text null, add column if not exists "subject" text null, add column if not exists "text" text null, add column if not exists "html" text null, add column if not exists "external_id" text null;`,
    );
    this.addSql(
      `alter table if exists "outbox_message" add constraint "outbox_message_channel_check" check("channel" in ('email', 'whatsapp'));`,
    );
    this.addSql(
      `alter table if exists "outbox_message" add constraint "outbox_message_state_check" check("state" in ('queued', 'sent', 'delivered', 'read', 'kept', 'opened', 'failed', 'withdrawn'));`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_outbox_message_external_id" ON "outbox_message" ("external_id") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_outbox_message_state" ON "outbox_message" ("state") WHERE state = 'failed' AND deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_outbox_message_created_at" ON "outbox_message" ("created_at") WHERE deleted_at IS NULL;`,
    );
  }

  override async down(): Promise<void> {
    this.addSql(
      `alter table if exists "outbox_message" drop constraint if exists "outbox_message_channel_check";`,
    );
    this.addSql(
      `alter table if exists "outbox_message" drop constraint if exists "outbox_message_state_check";`,
    );

    this.addSql(`drop index if exists "IDX_outbox_message_external_id";`);
    this.addSql(`drop index if exists "IDX_outbox_message_state";`);
    this.addSql(`drop index if exists "IDX_outbox_message_created_at";`);
    this.addSql(
      `alter table if exists "outbox_message" drop column if exists "attempts", drop column if exists "error", drop column if exists "recipient", drop column if exists "subject", drop column if exists "text", drop column if exists "html", drop column if exists "external_id";`,
    );

    this.addSql(
      `alter table if exists "outbox_message" alter column "channel" type text using ("channel"::text);`,
    );
    this.addSql(
      `alter table if exists "outbox_message" add constraint "outbox_message_state_check" check("state" in ('queued', 'sent', 'failed', 'withdrawn'));`,
    );
  }
}
