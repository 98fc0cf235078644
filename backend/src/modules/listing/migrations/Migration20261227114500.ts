import { Migration } from "@medusajs/framework/mikro-orm/migrations";

export class Migration20261227114500 extends Migration {
  override async up(): Promise<void> {
    this.addSql(
      `alter table if exists "listing" alter column "print_minutes" type real using ("print_minutes"::real);`,
    );
  }

  override async down(): Promise<void> {
    this.addSql(
      `alter table if exists "listing" alter column "print_minutes" type integer using ("print_minutes"::integer);`,
    );
  }
}
