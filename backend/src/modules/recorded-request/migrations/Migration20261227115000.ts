import { Migration } from "@medusajs/framework/mikro-orm/migrations";

export class Migration20261227115000 extends Migration {
  override async up(): Promise<void> {
    this.addSql(
      `create table if not exists "recorded_request" ("id" text not null, "fingerprint" text not null, "outcome_id" text not null, "summary" text not null, "created_at" timestamptz not null default now(), "updated_at" timestamptz not null default now(), "deleted_at" timestamptz null, constraint "recorded_request_pkey" primary key ("id"));`,
    );
    this.addSql(
      `CREATE INDEX IF NOT EXISTS "IDX_recorded_request_deleted_at" ON "recorded_request" ("deleted_at") WHERE deleted_at IS NULL;`,
    );
  }

  override async down(): Promise<void> {
    this.addSql(`drop table if exists "recorded_request" cascade;`);
  }
}
