import { matchSchema } from "@lbl/domain/statement/schemas";
import { formatRand } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";
import { ApiError } from "../admin-api";
import { TextField } from "../forms/fields";
import { useRequestForm } from "../orders/dialogs/request-form";
import { FormDialog } from "../page/dialog";
import type { ShownCredit, Statement } from "./use-statement";

export function ChooseOrderDialog({
  line,
  choose,
}: {
  line: ShownCredit;
  choose: Statement["choose"];
}): ReactNode {
  const form = useRequestForm(matchSchema, { index: line.index, reference: "" });
  const atTheField = (error: unknown): never => {
    if (!(error instanceof ApiError) || !error.issues[0]) throw error;
    throw new ApiError(error.status, { issues: [{ ...error.issues[0], path: "reference" }] });
  };
  return (
    <FormDialog
      form={form}
      title="Which order does this pay?"
      description={`${formatRand(line.amount)} on ${line.date}: ${line.text}`}
      confirm="Choose"
      failure="The order was not chosen."
      send={(match) => choose(match).catch(atTheField)}
    >
      <TextField
        name="reference"
        label="Order reference"
        placeholder="LBL-K7MQQ"
        autoCapitalize="characters"
      />
    </FormDialog>
  );
}
