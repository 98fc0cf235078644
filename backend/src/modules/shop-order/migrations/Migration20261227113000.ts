import { Migration } from "@medusajs/framework/mikro-orm/migrations";

const STATES = "'received', 'recorded', 'invalid', 'unmatched', 'noted'";

const allowStates = (states: string): string =>
  `alter table payfast_notice drop constraint if exists payfast_notice_state_check,
   add constraint payfast_notice_state_check check (state in (${states}));`;

/** A signed notice from an unknown address is kept, with that address. */
export class Migration20261227113000 extends Migration {
  override async up(): Promise<void> {
    this.addSql(allowStates(`${STATES}, 'held'`));
    this.addSql("alter table payfast_notice add column if not exists sender text null;");
  }

  override async down(): Promise<void> {
    this.addSql("update payfast_notice set state = 'invalid' where state = 'held';");
    this.addSql(allowStates(STATES));
    this.addSql("alter table payfast_notice drop column if exists sender;");
  }
}
