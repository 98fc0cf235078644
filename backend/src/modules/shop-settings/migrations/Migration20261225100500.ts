import { Migration } from "@medusajs/framework/mikro-orm/migrations";

/** The table of connect-pg-simple, which fixes its shape. It has no model. */
export class Migration20261225100500 extends Migration {
  override async up(): Promise<void> {
    this.addSql(
      `create table if not exists "login_session" ("sid" varchar not null, "sess" json not null, "expire" timestamp(6) not null, constraint "session_pkey" primary key ("sid"));`,
    );
    this.addSql(`create index if not exists "IDX_session_expire" on "login_session" ("expire");`);
  }

  override async down(): Promise<void> {
    this.addSql(`drop table if exists "login_session";`);
  }
}
