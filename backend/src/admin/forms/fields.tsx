import { Form } from "@medusajs/dashboard/components";
import { clx, Input, Switch, Textarea } from "@medusajs/ui";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import type { ControllerRenderProps } from "react-hook-form";
import { Choice } from "../page/choice";
import { TAP_FIELD } from "../page/tap-target";

interface FieldProps {
  name: string;
  label: string;
  hint?: ReactNode;
  optional?: boolean;
  className?: string;
}

type InputProps = FieldProps & Omit<ComponentProps<typeof Input>, keyof FieldProps>;

function Field({
  name,
  label,
  hint,
  optional,
  className,
  control,
}: FieldProps & {
  control: (field: ControllerRenderProps<Record<string, string>>) => ReactElement;
}): ReactElement {
  return (
    <Form.Field<Record<string, string>>
      name={name}
      render={({ field }) => (
        <Form.Item className={clx("min-w-0", className)}>
          <Form.Label optional={optional}>{label}</Form.Label>
          <Form.Control>{control(field)}</Form.Control>
          <Form.ErrorMessage role="alert" />
          {hint && <Form.Hint>{hint}</Form.Hint>}
        </Form.Item>
      )}
    />
  );
}

export function TextField({
  name,
  label,
  hint,
  optional,
  className,
  ...input
}: InputProps): ReactElement {
  return (
    <Field
      {...{ name, label, hint, optional, className }}
      control={(field) => <Input autoComplete="off" {...input} {...field} className={TAP_FIELD} />}
    />
  );
}

/** Plain text, because the dashboard's currency input reads `99.50` as 9950 in South Africa. */
export function AmountField(props: InputProps): ReactElement {
  return (
    <TextField inputMode="decimal" placeholder="0.00" {...props} label={`${props.label} (R)`} />
  );
}

export function CountField(props: InputProps): ReactElement {
  return <TextField inputMode="numeric" {...props} />;
}

/** A phone's keypad for counts has no decimal mark. */
export function MeasureField(props: InputProps): ReactElement {
  return <TextField inputMode="decimal" {...props} />;
}

export function ParagraphsField({
  rows = 4,
  ...props
}: FieldProps & { rows?: number }): ReactElement {
  return (
    <Field
      {...props}
      control={(field) => <Textarea rows={rows} {...field} className={TAP_FIELD} />}
    />
  );
}

export function SwitchField({ name, label, hint }: FieldProps): ReactElement {
  return (
    <Form.Field<Record<string, boolean>>
      name={name}
      render={({ field: { value, onChange, ...field } }) => (
        <Form.Item className="flex-row items-center justify-between gap-x-4">
          <div className="flex flex-col">
            <Form.Label>{label}</Form.Label>
            {hint && <Form.Hint>{hint}</Form.Hint>}
          </div>
          <Form.Control>
            <Switch
              checked={value}
              onCheckedChange={onChange}
              className="relative shrink-0 after:absolute after:-inset-3.5"
              {...field}
            />
          </Form.Control>
        </Form.Item>
      )}
    />
  );
}

export function ChoiceField(props: {
  name: string;
  label: string;
  options: Record<string, string>;
}): ReactElement {
  return (
    <Form.Field<Record<string, string>>
      name={props.name}
      render={({ field }) => (
        <Form.Item>
          <Choice {...props} value={field.value} onChange={field.onChange} />
          <Form.ErrorMessage role="alert" />
        </Form.Item>
      )}
    />
  );
}
