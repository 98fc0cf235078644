import type { Body } from "@lbl/domain/api/calls";
import { type Code, codeChange, codeRequest } from "@lbl/domain/pricing/schemas";
import type { ReactNode } from "react";
import { useForm, useWatch } from "react-hook-form";
import { callAdmin } from "../admin-api";
import {
  AmountField,
  ChoiceField,
  CountField,
  MeasureField,
  SwitchField,
  TextField,
} from "../forms/fields";
import { FormDrawer } from "../forms/form-drawer";
import { tellDone } from "../forms/outcome";
import { RecordedNotice } from "../forms/recorded-notice";
import { useOnce } from "../forms/use-once";
import {
  blankAsNull,
  changedPart,
  optionalCount,
  schemaResolver,
  showFailure,
} from "../forms/validation";
import { PeriodFields, type PeriodValues, toPeriodValues } from "./period-fields";

const KINDS = {
  percent: "A percentage off",
  rand: "An amount off",
  free_shipping: "Free shipping",
};

interface CodeValues extends PeriodValues, Record<"code" | "value" | "minimum" | "limit", string> {
  kind: keyof typeof KINDS;
  once_each: boolean;
  active: boolean;
}

function toChange({
  active,
  starts_at,
  ends_at,
  limit,
}: CodeValues): Body<"POST /admin/shop/codes/:id"> {
  return { active, starts_at, ends_at, limit: optionalCount(limit) };
}

function toBody({
  active: _,
  minimum,
  limit,
  ...values
}: CodeValues): Body<"POST /admin/shop/codes"> {
  return { ...values, minimum: blankAsNull(minimum), limit: optionalCount(limit) };
}

function Terms(): ReactNode {
  const kind = useWatch<CodeValues, "kind">({ name: "kind" });
  return (
    <>
      <TextField name="code" label="Code" placeholder="WELCOME10" autoCapitalize="characters" />
      <ChoiceField name="kind" label="It gives" options={KINDS} />
      {kind === "percent" && <MeasureField name="value" label="Percent off" />}
      {kind === "rand" && <AmountField name="value" label="Amount off" />}
      <AmountField optional name="minimum" label="Minimum spend" />
      <SwitchField name="once_each" label="Once for each customer" hint="By e-mail address." />
    </>
  );
}

/** What a code gives stays as it is, since shoppers have been told. */
export function CodeDrawer({ code, onClose }: { code?: Code; onClose: () => void }): ReactNode {
  const defaultValues: CodeValues = {
    ...{ code: "", value: "", minimum: "", once_each: false, ...toPeriodValues(code) },
    kind: "percent",
    active: code?.active ?? true,
    limit: String(code?.limit ?? ""),
  };
  const form = useForm({
    defaultValues,
    resolver: code ? schemaResolver(codeChange, toChange) : schemaResolver(codeRequest, toBody),
  });
  const { send, recorded } = useOnce();

  async function save(values: CodeValues): Promise<void> {
    try {
      await (code
        ? callAdmin("POST /admin/shop/codes/:id", {
            id: code.id,
            body: changedPart(toChange(defaultValues), toChange(values)),
          })
        : send((request_id) =>
            callAdmin("POST /admin/shop/codes", { body: { ...toBody(values), request_id } }),
          ));
    } catch (error) {
      return showFailure(form, "The code was not saved", error);
    }
    tellDone("Code saved");
    onClose();
  }

  return (
    <FormDrawer
      title={code ? `Change ${code.code}` : "New code"}
      form={form}
      onSave={save}
      onClose={onClose}
    >
      <RecordedNotice
        recorded={recorded}
        next="Close this to see it, or save again to add another."
      />
      {code ? <SwitchField name="active" label="Switched on" /> : <Terms />}
      <CountField
        optional
        name="limit"
        label="Limit on uses"
        hint="Orders, between all customers."
      />
      <PeriodFields />
    </FormDrawer>
  );
}
