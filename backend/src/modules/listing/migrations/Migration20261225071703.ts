import { Migration } from "@medusajs/framework/mikro-orm/migrations";

export class Migration20261225071703 extends Migration {
  override async up(): Promise<void> {
    this.addSql(
      `alter table if exists "listing" drop constraint if exists "listing_product_id_unique";`,
    );
    this.addSql(
      `create table if not exists "listing" ("id" text not null, "product_id" text not null, "starred" boolean not null default false, "colors" text[] not null default '{}', "default_color" text null, "features" text[] not null default '{}', "dimensions" text null, "weight" text null, "materials" text null, "lead_days" integer null, "archived_at" timestamptz null, "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "listing_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE UNIQUE INDEX IF NOT EXISTS "IDX_listing_product_id_unique" ON "listing" ("product_id") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_listing_deleted_at" ON "listing" ("deleted_at") WHERE deleted_at IS NULL;`,
    );
  }

  override async down(): Promise<void> {
    this.addSql(`drop table if exists "listing" cascade;`);
  }
}
