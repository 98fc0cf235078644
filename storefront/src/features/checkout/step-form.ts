import { type ChangeEvent, type SubmitEvent, useState } from "react";
import { flushSync } from "react-dom";
import type { z } from "zod";
import { changeDraft, type Draft, type TypedField } from "./draft.ts";

interface FieldProps {
  name: string;
  value: string;
  error: string | undefined;
  onChange: (event: ChangeEvent<{ value: string }>) => void;
  onBlur: () => void;
}

export interface StepForm {
  field: (name: TypedField) => FieldProps;
  /** Whether the shopper tried to go on with this field at fault; without a name, with any. */
  refused: (name?: string) => boolean;
  onSubmit: (event: SubmitEvent<HTMLFormElement>) => void;
}

/** A field shows its fault once it has been left, and loses it as soon as it is put right. */
export function useStepForm(
  draft: Draft,
  faults: z.ZodError | undefined,
  next: () => void,
): StepForm {
  const [left, setLeft] = useState<string[]>([]);
  const [tried, setTried] = useState(false);
  const faultOf = (name?: string): string | undefined =>
    faults?.issues.find(({ path }) => name === undefined || path[0] === name)?.message;

  return {
    field: (name) => ({
      name: name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()),
      value: draft[name],
      error: tried || left.includes(name) ? faultOf(name) : undefined,
      onChange: ({ target }) => {
        changeDraft({ [name]: target.value });
      },
      onBlur: () => {
        setLeft([...left, name]);
      },
    }),
    refused: (name) => tried && faultOf(name) !== undefined,
    onSubmit: (event) => {
      event.preventDefault();
      if (!faults) {
        next();
        return;
      }
      flushSync(() => {
        setTried(true);
      });
      event.currentTarget
        .querySelector<HTMLElement>("[aria-invalid=true], [data-missing] input")
        ?.focus();
    },
  };
}
