import { Button } from "@medusajs/ui";
import type { ReactNode } from "react";
import { tellDone, tellFailed } from "../forms/outcome";
import { TAP_TARGET } from "./tap-target";

/** `what` names the text: "Copy URL", then "URL copied". */
export function CopyButton({ text, what }: { text: string; what: string }): ReactNode {
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      tellDone(`${what.charAt(0).toUpperCase()}${what.slice(1)} copied`);
    } catch {
      tellFailed("Failed to copy", { message: `Could not copy ${what} to clipboard.` });
    }
  }
  return (
    <Button type="button" size="small" variant="secondary" className={TAP_TARGET} onClick={copy}>
      Copy {what}
    </Button>
  );
}
