import { LIMITS } from "@lbl/domain/values/limits";
import { MagnifyingGlassMini } from "@medusajs/icons";
import { Input } from "@medusajs/ui";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { TAP_FIELD } from "./tap-target";

const PAUSE_MS = 250;

interface Props {
  label: string;
  placeholder?: string;
  value: string;
  /** Called once typing pauses. */
  onSearch: (text: string) => void;
}

export function SearchBox({ label, placeholder = label, value, onSearch }: Props): ReactNode {
  // What is being typed. Without it the box shows `value`, so that a link can set or clear it.
  const [draft, setDraft] = useState<string | null>(null);
  const timer = useRef<number>(undefined);
  useEffect(() => () => window.clearTimeout(timer.current), []);
  if (draft === value) setDraft(null);

  const type = (text: string): void => {
    setDraft(text);
    window.clearTimeout(timer.current);
    timer.current = window.setTimeout(() => onSearch(text), PAUSE_MS);
  };

  // Not `type="search"`, whose icon in Medusa's Input is an image with no name.
  return (
    <div className="relative">
      <Input
        role="searchbox"
        inputMode="search"
        enterKeyHint="search"
        aria-label={label}
        placeholder={placeholder}
        autoComplete="off"
        maxLength={LIMITS.search}
        className={`${TAP_FIELD} ps-8 text-ellipsis`}
        value={draft ?? value}
        onChange={(event) => type(event.target.value)}
      />
      <MagnifyingGlassMini
        aria-hidden
        className="text-ui-fg-muted pointer-events-none absolute inset-y-0 start-2 my-auto"
      />
    </div>
  );
}
