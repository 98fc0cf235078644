import { Button, Hint, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useController } from "react-hook-form";
import { Picture } from "../catalog/picture";
import { PictureAdder } from "../catalog/picture-adder";
import { TAP_TARGET } from "../page/tap-target";

interface Props {
  name?: string;
  label?: string;
  required?: boolean;
}

export function PictureField({
  name = "image_url",
  label = "Picture",
  required,
}: Props): ReactNode {
  const { field, fieldState } = useController<Record<string, string>>({ name });
  return (
    <div className="flex flex-col gap-2">
      <Text size="small" weight="plus">
        {label}
      </Text>
      {field.value && (
        <div className="flex items-end gap-2">
          <div className="w-36 overflow-hidden rounded-lg">
            <Picture url={field.value} large />
          </div>
          {!required && (
            <Button
              type="button"
              variant="transparent"
              className={TAP_TARGET}
              onClick={() => field.onChange("")}
            >
              Remove picture
            </Button>
          )}
        </div>
      )}
      <PictureAdder label="Choose a photo" room={1} onAdd={field.onChange} />
      {fieldState.error && (
        <Hint role="alert" variant="error">
          {fieldState.error.message}
        </Hint>
      )}
    </div>
  );
}
