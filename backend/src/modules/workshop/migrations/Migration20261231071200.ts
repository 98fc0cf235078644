import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** Jobs that print for stock, and filament. It has no way down. */
export class Migration20261231071200 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`
      alter table workshop_job add column shelf jsonb null;
      create table workshop_filament (
        id text primary key, material text not null, color text not null, grams real not null,
        cents_per_kg integer null,
        created_at timestamptz not null default now(), updated_at timestamptz not null default now(),
        deleted_at timestamptz null);
      create unique index "IDX_workshop_filament_material_color_unique"
        on workshop_filament (material, color) where deleted_at is null;
      create index "IDX_workshop_filament_deleted_at"
        on workshop_filament (deleted_at) where deleted_at is null;`);
  }
}
