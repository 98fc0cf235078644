import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** Buyers' reviews. It has no way down. */
export class Migration20261231140100 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`
      create table review (id text not null primary key, product_id text not null, reference text null,
        name text not null, stars integer not null, text text not null, photo_url text null,
        upload_id text null, reply text null, hidden_reason text null,
        is_sample boolean not null default false,
        created_at timestamptz not null default now(), updated_at timestamptz not null default now(),
        deleted_at timestamptz null);
      create index "IDX_review_product_id" on review (product_id) where deleted_at is null;
      create index "IDX_review_reference" on review (reference) where deleted_at is null;
      create index "IDX_review_deleted_at" on review (deleted_at) where deleted_at is null;`);
  }
}
