import { Migration } from "@medusajs/framework/mikro-orm/migrations";

export class Migration20261225100302 extends Migration {
  override async up(): Promise<void> {
    this.addSql(
      `alter table if exists "gallery_model" drop constraint if exists "gallery_model_key_unique";`,
    );
    this.addSql(
      `create table if not exists "gallery_model" ("id" text not null, "key" text not null, "title" text not null, "designer" text not null, "image_url" text not null, "link" text not null, "platform" text check ("platform" in ('thingiverse', 'printables')) not null, "likes" integer not null default 0, "downloads" integer not null default 0, "starred" boolean not null default false, "licence" text null, "checked_at" timestamptz null, "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "gallery_model_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE UNIQUE INDEX IF NOT EXISTS "IDX_gallery_model_key_unique" ON "gallery_model" ("key") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_gallery_model_deleted_at" ON "gallery_model" ("deleted_at") WHERE deleted_at IS NULL;`,
    );
  }

  override async down(): Promise<void> {
    this.addSql(`drop table if exists "gallery_model" cascade;`);
  }
}
