import { Migration } from "@medusajs/framework/mikro-orm/migrations";

export class Migration20261225071701 extends Migration {
  override async up(): Promise<void> {
    this.addSql(
      `alter table if exists "shop_order_receipt" drop constraint if exists "shop_order_receipt_source_source_id_unique";`,
    );
    this.addSql(
      `alter table if exists "shop_order" drop constraint if exists "shop_order_cart_id_unique";`,
    );
    this.addSql(
      `alter table if exists "shop_order" drop constraint if exists "shop_order_reference_unique";`,
    );
    this.addSql(
      `alter table if exists "outbox_message" drop constraint if exists "outbox_message_key_unique";`,
    );
    this.addSql(
      `create table if not exists "outbox_message" ("id" text not null, "key" text not null, "reference" text null, "channel" text not null, "audience" text not null, "news" jsonb not null, "state" text check ("state" in ('queued', 'sent', 'failed', 'withdrawn')) not null default 'queued', "send_after" timestamptz not null, "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "outbox_message_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE UNIQUE INDEX IF NOT EXISTS "IDX_outbox_message_key_unique" ON "outbox_message" ("key") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_outbox_message_reference" ON "outbox_message" ("reference") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_outbox_message_deleted_at" ON "outbox_message" ("deleted_at") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_outbox_message_send_after" ON "outbox_message" ("send_after") WHERE state = 'queued' AND deleted_at IS NULL;`,
    );

    this.addSql(
      `create table if not exists "payfast_notice" ("id" text not null, "reference" text not null, "payment_id" text not null, "cents" integer not null, "fee_cents" integer not null, "body" text not null, "state" text check ("state" in ('received', 'recorded', 'invalid', 'unmatched', 'noted')) not null, "attempts" integer not null default 0, "next_attempt_at" timestamptz not null, "dismissed_at" timestamptz null, "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "payfast_notice_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_payfast_notice_reference" ON "payfast_notice" ("reference") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_payfast_notice_deleted_at" ON "payfast_notice" ("deleted_at") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_payfast_notice_state" ON "payfast_notice" ("state") WHERE state <> 'recorded' AND deleted_at IS NULL;`,
    );

    this.addSql(
      `create table if not exists "shop_order" ("id" text not null, "reference" text not null, "key" text not null, "cart_id" text not null, "placement" text check ("placement" in ('reviewed', 'placing', 'placed')) not null default 'reviewed', "medusa_order_id" text null, "payment_collection_id" text null, "contents" jsonb null, "status" text check ("status" in ('pending', 'confirmed', 'started_printing', 'finished_printing', 'packed', 'couriered', 'received', 'cancelled')) not null default 'pending', "delivered" boolean not null default false, "waybill_number" text null, "whatsapp_updates" boolean not null default false, "payment_method" text check ("payment_method" in ('payfast', 'bank-transfer')) null, "method_chosen_at" timestamptz null, "kept_excess_cents" integer not null default 0, "stock_outcome" text check ("stock_outcome" in ('released', 'deducted')) null, "placed_at" timestamptz null, "reminded_at" timestamptz null, "closed_at" timestamptz null, "removed_at" timestamptz null, "mirrored" boolean not null default true, "visitor" text null, "units_held" integer not null default 0, "listed" boolean not null default false, "paid" boolean not null default false, "owes_refund" boolean not null default false, "total_cents" integer not null default 0, "status_rank" integer not null default 0, "customer_name" text not null default '', "email" text not null default '', "phone" text not null default '', "delivery_method" text check ("delivery_method" in ('locker-to-locker', 'locker-to-door', 'free-collection')) null, "search_text" text not null default '', "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "shop_order_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE UNIQUE INDEX IF NOT EXISTS "IDX_shop_order_reference_unique" ON "shop_order" ("reference") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE UNIQUE INDEX IF NOT EXISTS "IDX_shop_order_cart_id_unique" ON "shop_order" ("cart_id") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_shop_order_medusa_order_id" ON "shop_order" ("medusa_order_id") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_shop_order_deleted_at" ON "shop_order" ("deleted_at") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_shop_order_placed_at" ON "shop_order" ("placed_at") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_shop_order_status_paid" ON "shop_order" ("status", "paid") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_shop_order_placement" ON "shop_order" ("placement") WHERE placement <> 'placed' AND deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_shop_order_mirrored" ON "shop_order" ("mirrored") WHERE mirrored = false AND deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_shop_order_owes_refund" ON "shop_order" ("owes_refund") WHERE owes_refund = true AND deleted_at IS NULL;`,
    );

    this.addSql(
      `create table if not exists "shop_order_receipt" ("id" text not null, "shop_order_id" text not null, "source" text check ("source" in ('payfast', 'owner', 'statement')) not null, "source_id" text not null, "cents" integer not null, "fee_cents" integer not null, "at" timestamptz not null, "voided_at" timestamptz null, "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "shop_order_receipt_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_shop_order_receipt_shop_order_id" ON "shop_order_receipt" ("shop_order_id") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_shop_order_receipt_deleted_at" ON "shop_order_receipt" ("deleted_at") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE UNIQUE INDEX IF NOT EXISTS "IDX_shop_order_receipt_source_source_id_unique" ON "shop_order_receipt" ("source", "source_id") WHERE deleted_at IS NULL;`,
    );

    this.addSql(
      `create table if not exists "shop_order_refund" ("id" text not null, "shop_order_id" text not null, "receipt_id" text not null, "request_id" text not null, "method" text check ("method" in ('payfast', 'by_hand')) not null, "state" text check ("state" in ('unconfirmed', 'done', 'failed')) not null, "cents" integer not null, "reason" text not null, "refundable_before_cents" integer null, "at" timestamptz not null, "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "shop_order_refund_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_shop_order_refund_shop_order_id" ON "shop_order_refund" ("shop_order_id") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_shop_order_refund_deleted_at" ON "shop_order_refund" ("deleted_at") WHERE deleted_at IS NULL;`,
    );

    this.addSql(
      `create table if not exists "shop_order_status" ("id" text not null, "shop_order_id" text not null, "status" text check ("status" in ('pending', 'confirmed', 'started_printing', 'finished_printing', 'packed', 'couriered', 'received', 'cancelled')) not null, "waybill_number" text null, "at" timestamptz not null, "undone_at" timestamptz null, "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "shop_order_status_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_shop_order_status_shop_order_id" ON "shop_order_status" ("shop_order_id") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_shop_order_status_deleted_at" ON "shop_order_status" ("deleted_at") WHERE deleted_at IS NULL;`,
    );

    this.addSql(
      `alter table if exists "shop_order_receipt" add constraint "shop_order_receipt_shop_order_id_foreign" foreign key ("shop_order_id") references "shop_order" ("id") on update cascade;`,
    );

    this.addSql(
      `alter table if exists "shop_order_refund" add constraint "shop_order_refund_shop_order_id_foreign" foreign key ("shop_order_id") references "shop_order" ("id") on update cascade;`,
    );

    this.addSql(
      `alter table if exists "shop_order_status" add constraint "shop_order_status_shop_order_id_foreign" foreign key ("shop_order_id") references "shop_order" ("id") on update cascade;`,
    );
  }

  override async down(): Promise<void> {
    this.addSql(
      `alter table if exists "shop_order_receipt" drop constraint if exists "shop_order_receipt_shop_order_id_foreign";`,
    );

    this.addSql(
      `alter table if exists "shop_order_refund" drop constraint if exists "shop_order_refund_shop_order_id_foreign";`,
    );

    this.addSql(
      `alter table if exists "shop_order_status" drop constraint if exists "shop_order_status_shop_order_id_foreign";`,
    );

    this.addSql(`drop table if exists "outbox_message" cascade;`);

    this.addSql(`drop table if exists "payfast_notice" cascade;`);

    this.addSql(`drop table if exists "shop_order" cascade;`);

    this.addSql(`drop table if exists "shop_order_receipt" cascade;`);

    this.addSql(`drop table if exists "shop_order_refund" cascade;`);

    this.addSql(`drop table if exists "shop_order_status" cascade;`);
  }
}
