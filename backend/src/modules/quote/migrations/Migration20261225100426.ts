import { Migration } from "@medusajs/framework/mikro-orm/migrations";

export class Migration20261225100426 extends Migration {
  override async up(): Promise<void> {
    this.addSql(
      `alter table if exists "quote" drop constraint if exists "quote_fingerprint_unique";`,
    );
    this.addSql(
      `create table if not exists "quote" ("id" text not null, "fingerprint" text null, "state" text check ("state" in ('new', 'quoted', 'declined')) not null default 'new', "name" text not null, "email" text not null, "phone" text null, "service" text check ("service" in ('custom-printing', 'prototyping', 'production', 'design', 'other')) null, "message" text null, "gallery_model" jsonb null, "search_text" text not null, "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "quote_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE UNIQUE INDEX IF NOT EXISTS "IDX_quote_fingerprint_unique" ON "quote" ("fingerprint") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_quote_email" ON "quote" ("email") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_quote_deleted_at" ON "quote" ("deleted_at") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_quote_state" ON "quote" ("state") WHERE deleted_at IS NULL;`,
    );

    this.addSql(
      `create table if not exists "quote_upload" ("id" text not null, "name" text not null, "bytes" integer not null, "kind" text not null, "file_key" text not null, "measurement" jsonb null, "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "quote_upload_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_quote_upload_deleted_at" ON "quote_upload" ("deleted_at") WHERE deleted_at IS NULL;`,
    );

    this.addSql(
      `create table if not exists "quote_file" ("id" text not null, "quote_id" text not null, "upload_id" text not null, "position" integer not null, "choices" jsonb not null, "estimate" jsonb null, "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "quote_file_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_quote_file_quote_id" ON "quote_file" ("quote_id") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_quote_file_upload_id" ON "quote_file" ("upload_id") WHERE deleted_at IS NULL;`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_quote_file_deleted_at" ON "quote_file" ("deleted_at") WHERE deleted_at IS NULL;`,
    );

    this.addSql(
      `alter table if exists "quote_file" add constraint "quote_file_quote_id_foreign" foreign key ("quote_id") references "quote" ("id") on update cascade on delete cascade;`,
    );
    this.addSql(
      `alter table if exists "quote_file" add constraint "quote_file_upload_id_foreign" foreign key ("upload_id") references "quote_upload" ("id") on update cascade;`,
    );
  }

  override async down(): Promise<void> {
    this.addSql(
      `alter table if exists "quote_file" drop constraint if exists "quote_file_quote_id_foreign";`,
    );

    this.addSql(
      `alter table if exists "quote_file" drop constraint if exists "quote_file_upload_id_foreign";`,
    );

    this.addSql(`drop table if exists "quote" cascade;`);

    this.addSql(`drop table if exists "quote_upload" cascade;`);

    this.addSql(`drop table if exists "quote_file" cascade;`);
  }
}
