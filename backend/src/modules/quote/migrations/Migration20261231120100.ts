import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** A request gets a story, which starts with the answer that it has. It has no way down. */
export class Migration20261231120100 extends Migration {
  override async up(): Promise<void> {
    this.addSql(`
      alter table quote add column key text null, add column valid_until text null;
      create sequence quotation_number;

      create table quote_event (
        id text not null constraint quote_event_pkey primary key,
        quote_id text not null constraint quote_event_quote_id_foreign
          references quote (id) on update cascade on delete cascade,
        position integer not null,
        contents jsonb not null,
        created_at timestamptz not null default now(),
        updated_at timestamptz not null default now(),
        deleted_at timestamptz null);
      create index "IDX_quote_event_quote_id" on quote_event (quote_id) where deleted_at is null;
      create index "IDX_quote_event_deleted_at" on quote_event (deleted_at) where deleted_at is null;
      create unique index "IDX_quote_event_quote_id_position_unique" on quote_event (quote_id, position)
        where deleted_at is null;

      insert into quote_event (id, quote_id, position, contents)
      select 'qevent_' || id, id, 0,
        jsonb_build_object('kind', case state when 'quoted' then 'priced' else state end, 'at', updated_at)
      from quote where state <> 'new';`);
  }
}
