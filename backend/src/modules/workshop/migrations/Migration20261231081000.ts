import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** Real grams and times, to compare estimates with. It has no way down. */
export class Migration20261231081000 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`
      create table workshop_trial (
        id text primary key, reference text not null, grams real null, minutes real null,
        estimated_grams real not null, estimated_minutes real not null,
        created_at timestamptz not null default now(), updated_at timestamptz not null default now(),
        deleted_at timestamptz null);
      create index "IDX_workshop_trial_deleted_at" on workshop_trial (deleted_at) where deleted_at is null;`);
  }
}
