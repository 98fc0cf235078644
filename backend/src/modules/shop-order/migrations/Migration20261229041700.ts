import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/**
 * The tables for format 2 of an order. The rows stay in format 1 until the next start converts them
 * (`setup/upgrade-orders.ts`), as that takes the domain's rules. It has no way down.
 */
export class Migration20261229041700 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`
      update shop_order set contents = contents
        || jsonb_build_object('kept_excess_cents', kept_excess_cents, 'stock_outcome', stock_outcome)
      where placement = 'placed';
      alter table shop_order
        drop column kept_excess_cents, drop column stock_outcome,
        alter column cart_id drop not null,
        add column format integer not null default 1,
        add column source text not null default 'site'
          check (source in ('site', 'owner', 'quotation', 'replacement', 'import')),
        add column promised_on text null,
        add column goes_out_at timestamptz null,
        add column erased_at timestamptz null,
        add column mirror_failures integer not null default 0,
        add column held_cents integer not null default 0,
        add column due_cents integer not null default 0,
        add column due_now_cents integer not null default 0,
        add column owed_back_cents integer not null default 0,
        add column sold_cents integer not null default 0,
        add column billed_cents integer null,
        add column paid_on text null,
        add column may_start boolean not null default false,
        add column undecided boolean not null default false,
        add column minutes_left real not null default 0;
      create index "IDX_shop_order_undecided" on shop_order (undecided)
        where undecided = true and deleted_at is null;
      drop index if exists "IDX_shop_order_listed_prints";
      create index "IDX_shop_order_listed_prints" on shop_order (id)
        where jsonb_path_exists(contents, '$.lines[*].goods.custom_print_id');`);

    this.addSql(`
      alter table shop_order_receipt add column text_checksum integer null;
      drop index "IDX_shop_order_receipt_source_source_id_unique";
      create unique index "IDX_shop_order_receipt_source_source_id_unique"
        on shop_order_receipt (source, source_id) where voided_at is null and deleted_at is null;`);

    this.addSql(`
      create table shop_order_charge (
        id text primary key, shop_order_id text not null,
        kind text not null check (kind in ('amendment', 'write_off', 'kept_excess')),
        cents integer not null, vat_cents integer not null, summary text not null,
        at timestamptz not null, voided_at timestamptz null,
        created_at timestamptz not null default now(), updated_at timestamptz not null default now(),
        deleted_at timestamptz null,
        constraint shop_order_charge_shop_order_id_foreign
          foreign key (shop_order_id) references shop_order (id) on update cascade);
      create index "IDX_shop_order_charge_shop_order_id"
        on shop_order_charge (shop_order_id) where deleted_at is null;
      create index "IDX_shop_order_charge_deleted_at"
        on shop_order_charge (deleted_at) where deleted_at is null;`);
  }
}
