import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** Sizes, the shelf, questions and the colours of pictures. It has no way down. */
export class Migration20261231071000 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`
      alter table listing add column print_more boolean not null default false,
        add column questions jsonb null, add column sizes jsonb null,
        add column picture_colors jsonb null;`);
  }
}
