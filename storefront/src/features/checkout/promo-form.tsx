import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";

interface Props {
  /** The code that the shop has accepted. */
  applied: string | null;
  fault: string | undefined;
  busy: boolean;
  /** An empty code removes it. */
  onApply: (code: string) => void;
}

export function PromoForm({ applied, fault, busy, onApply }: Props): ReactNode {
  const [code, setCode] = useState("");
  return (
    <form
      className="flex items-start gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        onApply(applied ? "" : code.trim());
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
          value={code}
          error={fault}
          onChange={({ target }) => {
            setCode(target.value);
          }}
        />
      )}
      <Button type="submit" look="plain" busy={busy} className={applied ? "" : "mt-6.5"}>
        {applied ? "Remove" : "Apply"}
      </Button>
    </form>
  );
}
