import { STANDARD_TEXTS, type TextName } from "@lbl/domain/content/website";
import { MOST_PHOTOS } from "@lbl/domain/content/website-schemas";
import { XMark } from "@medusajs/icons";
import { Button, clx, IconButton, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useController, useFormContext } from "react-hook-form";
import { Picture } from "../catalog/picture";
import { PictureAdder } from "../catalog/picture-adder";
import { ParagraphsField, TextField } from "../forms/fields";
import { TAP_TARGET } from "../page/tap-target";

interface Props {
  name: TextName;
  label: string;
  hint?: string;
  rows?: number;
}

/** One of the site's texts, with the way back to the standard one. */
export function SiteText({ name, rows, ...words }: Props): ReactNode {
  const { field } = useController<Record<string, string>>({ name });
  const standard = STANDARD_TEXTS[name];
  return (
    <div className="flex flex-col">
      {rows ? (
        <ParagraphsField name={name} rows={rows} {...words} />
      ) : (
        <TextField name={name} {...words} />
      )}
      {field.value !== standard && (
        <Button
          type="button"
          variant="transparent"
          size="small"
          aria-label={`Put back: ${words.label}`}
          className={clx(TAP_TARGET, "text-ui-fg-interactive self-end")}
          onClick={() => field.onChange(standard)}
        >
          Put back
        </Button>
      )}
    </div>
  );
}

export function Photos({ name }: { name: string }): ReactNode {
  const { field } = useController<Record<string, string[]>>({ name });
  const { getValues } = useFormContext<Record<string, string[]>>();
  return (
    <div className="flex flex-col gap-2">
      <Text size="small" weight="plus">
        Photos of your work
      </Text>
      <ul className="grid grid-cols-3 gap-2 empty:hidden md:grid-cols-6">
        {field.value.map((url, at) => (
          <li key={url} className="relative overflow-hidden rounded-lg">
            <Picture url={url} large />
            <IconButton
              type="button"
              size="large"
              aria-label={`Remove photo ${at + 1}`}
              className="absolute end-1 top-1"
              onClick={() => field.onChange(field.value.toSpliced(at, 1))}
            >
              <XMark />
            </IconButton>
          </li>
        ))}
      </ul>
      <PictureAdder
        label="Add photos"
        room={MOST_PHOTOS - field.value.length}
        onAdd={(url) => field.onChange([...getValues(name), url])}
      />
    </div>
  );
}
