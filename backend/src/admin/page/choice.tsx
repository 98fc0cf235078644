import { Label, Select } from "@medusajs/ui";
import { type ReactNode, useId } from "react";
import { TAP_TARGET } from "./tap-target";

interface Props<Value extends string> {
  label: string;
  value: string;
  /** Each value with its wording. */
  options: Record<Value, string>;
  disabled?: boolean;
  onChange: (value: Value) => void;
}

/** A labelled drop-down that acts at once, outside any form. */
export function Choice<Value extends string>({
  label,
  value,
  options,
  disabled,
  onChange,
}: Props<Value>): ReactNode {
  const id = useId();
  return (
    <div className="flex min-w-0 flex-col gap-1">
      <Label htmlFor={id} size="xsmall" className="text-ui-fg-subtle">
        {label}
      </Label>
      <Select value={value} disabled={disabled} onValueChange={onChange}>
        <Select.Trigger id={id} className={`${TAP_TARGET} text-start [&>span]:truncate`}>
          <Select.Value placeholder="Choose" />
        </Select.Trigger>
        <Select.Content>
          {Object.entries<string>(options).map(([option, wording]) => (
            <Select.Item key={option} value={option} className={TAP_TARGET}>
              {wording}
            </Select.Item>
          ))}
        </Select.Content>
      </Select>
    </div>
  );
}
