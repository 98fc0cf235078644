import { Form } from "@medusajs/dashboard/components";
import { RadioGroup } from "@medusajs/ui";
import type { ReactNode } from "react";

export interface RadioOption {
  value: string;
  label: string;
  description: string;
}

interface Props {
  name: string;
  label: string;
  options: RadioOption[];
}

export function RadioField({ name, label, options }: Props): ReactNode {
  return (
    <Form.Field<Record<string, string>>
      name={name}
      render={({ field }) => (
        <Form.Item>
          <Form.Label>{label}</Form.Label>
          <Form.Control>
            <RadioGroup aria-label={label} value={field.value} onValueChange={field.onChange}>
              {options.map((option) => (
                <RadioGroup.ChoiceBox key={option.value} {...option} />
              ))}
            </RadioGroup>
          </Form.Control>
          <Form.ErrorMessage role="alert" />
        </Form.Item>
      )}
    />
  );
}
