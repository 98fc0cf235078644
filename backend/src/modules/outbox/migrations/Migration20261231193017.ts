import { Migration } from "@medusajs/framework/mikro-orm/migrations";

const allowChannels = (channels: string): string => `
  alter table outbox_message drop constraint if exists outbox_message_channel_check;
  alter table outbox_message add constraint outbox_message_channel_check
    check (channel in (${channels}));`;

export class Migration20261231193017 extends Migration {
  override async up(): Promise<void> {
    this.addSql(allowChannels("'email', 'whatsapp', 'webhook', 'push'"));
    this.addSql(`
      create table if not exists alert_device (
        id text primary key, name text not null, kinds text[] not null, endpoint text not null,
        keys jsonb not null, login jsonb not null, shop_url text not null,
        tried_at timestamptz null, failure text null,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(), deleted_at timestamptz null);
      create unique index if not exists "IDX_alert_device_endpoint_unique"
        on alert_device (endpoint) where deleted_at is null;
      create index if not exists "IDX_alert_device_deleted_at"
        on alert_device (deleted_at) where deleted_at is null;`);
  }

  override async down(): Promise<void> {
    this.addSql("drop table alert_device; delete from outbox_message where channel = 'push';");
    this.addSql(allowChannels("'email', 'whatsapp', 'webhook'"));
  }
}
