import { QUALITIES } from "@lbl/domain/mesh/quality";
import type { Estimator } from "@lbl/domain/quote/upload-schemas";
import type { ReactNode } from "react";
import { SelectField } from "../../ui/field.tsx";
import { QUALITY_NAMES } from "../quote/print-choices.tsx";
import type { Look } from "./part-list.ts";

interface Props {
  estimator: Estimator;
  /** What applies. */
  look: Required<Look>;
  /** For a row: what it has of its own. It may then go back to what all share. */
  own?: Look;
  onChange: (look: Look) => void;
}

export function LookFields({ estimator, look, own, onChange }: Props): ReactNode {
  const field = (name: keyof Look, label: string, options: [string, string][]): ReactNode => (
    <SelectField
      label={label}
      value={own && own[name] !== look[name] ? "" : look[name]}
      className={name === "quality" ? "max-sm:col-span-2" : ""}
      onChange={({ target }) => onChange({ [name]: target.value || undefined })}
    >
      {own && <option value="">As the others</option>}
      {options.map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </SelectField>
  );
  const named = (names: string[] = []): [string, string][] => names.map((name) => [name, name]);
  return (
    <>
      {field("material", "Material", named(estimator.materials))}
      {field("color", "Colour", named(estimator.colors[look.material]))}
      {field(
        "quality",
        "Quality",
        QUALITIES.map((quality) => [quality, QUALITY_NAMES[quality]]),
      )}
    </>
  );
}
