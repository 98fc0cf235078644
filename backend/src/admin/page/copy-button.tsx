import { Button } from "@medusajs/ui";
import type { ReactNode } from "react";
import { tellDone, tellFailed } from "../forms/outcome";
import { TAP_TARGET } from "./tap-target";

interface Props {
  text: string;
  /** Names the text: "Copy URL", then "URL copied". */
  what: string;
  /** It shows only "Copy", as the name stands beside it. */
  isShort?: boolean;
}

export function CopyButton({ text, what, isShort }: Props): ReactNode {
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      tellDone(`${what.charAt(0).toUpperCase()}${what.slice(1)} copied`);
    } catch {
      tellFailed("Failed to copy", { message: `Could not copy ${what} to clipboard.` });
    }
  }
  return (
    <Button
      type="button"
      size="small"
      variant="secondary"
      aria-label={`Copy ${what}`}
      className={`${TAP_TARGET} shrink-0`}
      onClick={copy}
    >
      {isShort ? "Copy" : `Copy ${what}`}
    </Button>
  );
}
