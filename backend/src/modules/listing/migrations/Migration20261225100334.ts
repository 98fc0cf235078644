import { Migration } from "@medusajs/framework/mikro-orm/migrations";

export class Migration20261225100334 extends Migration {
  override async up(): Promise<void> {
    this.addSql(
      `alter table if exists "listing" add column if not exists "print_minutes" integer null, add column if not exists "model_url" text null;`,
    );
  }

  override async down(): Promise<void> {
    this.addSql(
      `alter table if exists "listing" drop column if exists "print_minutes", drop column if exists "model_url";`,
    );
  }
}
