import { Migration } from "@medusajs/framework/mikro-orm/migrations";

const TIMES = `created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(), deleted_at timestamptz null`;

/**
 * Takes over two tables that `shop-order`'s migrations first made, and Medusa may run either module's
 * first. It has no way down, as the tables may be older than it is.
 */
export class Migration20261227124000 extends Migration {
  override async up(): Promise<void> {
    // Where this comes first, these two of `shop-order`'s count as run. They touch no other table,
    // and would put their old checks on a table that is already up to date.
    this.addSql(`
      insert into mikro_orm_migrations (name)
      select unnest(array['Migration20261225072810', 'Migration20261225102636'])
      where to_regclass('outbox_message') is null;`);

    this.addSql(`
      create table if not exists outbox_message (
        id text primary key, key text not null, reference text null,
        channel text not null check (channel in ('email', 'whatsapp', 'webhook')),
        audience text not null, news jsonb not null,
        state text not null default 'queued' check (state in
          ('queued', 'sent', 'delivered', 'read', 'kept', 'opened', 'failed', 'withdrawn')),
        send_after timestamptz not null, ${TIMES},
        attempts integer not null default 0, error text null, recipient text null,
        subject text null, text text null, html text null, external_id text null);
      alter table outbox_message add column if not exists failed_ids text[] null;
      create unique index if not exists "IDX_outbox_message_key_unique"
        on outbox_message (key) where deleted_at is null;
      create index if not exists "IDX_outbox_message_reference"
        on outbox_message (reference) where deleted_at is null;
      create index if not exists "IDX_outbox_message_external_id"
        on outbox_message (external_id) where deleted_at is null;
      create index if not exists "IDX_outbox_message_created_at"
        on outbox_message (created_at) where deleted_at is null;
      create index if not exists "IDX_outbox_message_deleted_at"
        on outbox_message (deleted_at) where deleted_at is null;
      create index if not exists "IDX_outbox_message_send_after"
        on outbox_message (send_after) where state = 'queued' and deleted_at is null;
      create index if not exists "IDX_outbox_message_state"
        on outbox_message (state) where state = 'failed' and deleted_at is null;`);

    this.addSql(`
      create table if not exists webhook_endpoint (
        id text primary key, url text not null, secret text not null, ${TIMES});
      create unique index if not exists "IDX_webhook_endpoint_url_unique"
        on webhook_endpoint (url) where deleted_at is null;
      create index if not exists "IDX_webhook_endpoint_deleted_at"
        on webhook_endpoint (deleted_at) where deleted_at is null;`);
  }
}
