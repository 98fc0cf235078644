import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";
import { changeDraft } from "./draft.ts";

interface Props {
  typed: string;
  /** The code that the shop has accepted. */
  applied: string | null;
  fault: string | undefined;
  busy: boolean;
  /** An empty code removes it. */
  onApply: (code: string) => void;
}

export function PromoForm({ typed, applied, fault, busy, onApply }: Props): ReactNode {
  return (
    <form
      className="flex items-start gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        onApply(applied ? "" : typed.trim());
      }}
    >
      {applied ? (
        <p role="status" className="min-w-0 flex-1 py-3 font-bold text-good">
          Code {applied} applied
        </p>
      ) : (
        <TextField
          label="Promotion code"
          className="min-w-0 flex-1"
          autoComplete="off"
          autoCapitalize="characters"
          maxLength={100}
          value={typed}
          error={fault}
          onChange={({ target }) => {
            changeDraft({ promo_code: target.value });
          }}
        />
      )}
      <Button type="submit" look="plain" busy={busy} className={applied ? "" : "mt-6.5"}>
        {applied ? "Remove" : "Apply"}
      </Button>
    </form>
  );
}
