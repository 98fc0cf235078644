import { Migration } from "@medusajs/framework/mikro-orm/migrations";

export class Migration20261225100335 extends Migration {
  override async up(): Promise<void> {
    this.addSql(
      `alter table if exists "custom_print" drop constraint if exists "custom_print_number_unique";`,
    );
    this.addSql(
      `alter table if exists "custom_print" drop constraint if exists "custom_print_request_id_unique";`,
    );
    this.addSql(
      `create table if not exists "custom_print" ("id" text not null, "number" serial, "key" text not null, "request_id" text null, "name" text not null, "description" text not null default '', "cents" integer not null, "image_url" text null, "customer_email" text null, "is_private" boolean not null default true, "quote_id" text null, "upload_ids" text[] not null default '{}', "material" text null, "color" text check ("color" in ('Black', 'White', 'Red', 'Blue', 'Green', 'Yellow', 'Purple', 'Orange', 'Pink', 'Gray', 'Silver', 'Gold', 'Brown', 'Teal', 'Cyan')) null, "grams" real null, "minutes" real null, "dimensions" text null, "lead_days" integer null, "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "custom_print_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE UNIQUE INDEX IF NOT EXISTS "IDX_custom_print_request_id_unique" ON "custom_print" ("request_id") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_custom_print_customer_email" ON "custom_print" ("customer_email") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_custom_print_quote_id" ON "custom_print" ("quote_id") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_custom_print_deleted_at" ON "custom_print" ("deleted_at") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE UNIQUE INDEX IF NOT EXISTS "IDX_custom_print_number_unique" ON "custom_print" ("number") WHERE deleted_at IS NULL;`,
    );
    this.addSql(`alter sequence "custom_print_number_seq" start with 800 restart;`);
  }

  override async down(): Promise<void> {
    this.addSql(`drop table if exists "custom_print" cascade;`);
  }
}
