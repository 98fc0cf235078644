import { IMPORT_STATES } from "@lbl/domain/old-site/schemas";
import { model } from "@medusajs/framework/utils";

export const ImportRun = model.define("import_run", {
  id: model.id({ prefix: "import" }).primaryKey(),
  state: model.enum([...IMPORT_STATES]).default("running"),
  dry_run: model.boolean(),
  /** The export's rows. They hold people's details, and go when the run ends. */
  files: model.json().nullable(),
  report: model.json(),
  failure: model.text().nullable(),
  /** A run that a crash cut short starts again, but not for ever. */
  starts: model.number().default(0),
});
