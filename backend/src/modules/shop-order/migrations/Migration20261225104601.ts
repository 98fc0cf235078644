import { Migration } from "@medusajs/framework/mikro-orm/migrations";

const LISTED = "where listed and deleted_at is null";

/** Indexes for the owner's lists. A model cannot declare the trigram one, so all are here. */
export class Migration20261225104601 extends Migration {
  override async up(): Promise<void> {
    for (const column of ["total_cents", "customer_name"]) {
      this.addSql(
        `create index if not exists "IDX_shop_order_listed_${column}" on shop_order (${column}) ${LISTED};`,
      );
    }
    this.addSql(`create index if not exists "IDX_shop_order_listed_prints" on shop_order (id)
      where jsonb_path_exists(contents, '$.lines[*].custom_print_id');`);
    // On a server that lacks or forbids pg_trgm, a search reads every order and is only slower.
    this.addSql(`do $$ begin
      create extension if not exists pg_trgm;
      create index if not exists "IDX_shop_order_listed_search_text" on shop_order
        using gin (search_text gin_trgm_ops) with (fastupdate = off) ${LISTED};
    exception when insufficient_privilege or undefined_file or feature_not_supported then null;
    end $$;`);
  }

  override async down(): Promise<void> {
    for (const column of ["total_cents", "customer_name", "prints", "search_text"]) {
      this.addSql(`drop index if exists "IDX_shop_order_listed_${column}";`);
    }
  }
}
