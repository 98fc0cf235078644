import { Migration } from "@medusajs/framework/mikro-orm/migrations";

export class Migration20261231080000 extends Migration {
  override async up(): Promise<void> {
    this.addSql(
      `alter table if exists "quote_upload" add column if not exists "measurements" jsonb null, add column if not exists "picture" text null, add column if not exists "mesh" text null;`,
    );
  }

  override async down(): Promise<void> {
    this.addSql(
      `alter table if exists "quote_upload" drop column if exists "measurements", drop column if exists "picture", drop column if exists "mesh";`,
    );
  }
}
