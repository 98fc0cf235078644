import { Button, clx } from "@medusajs/ui";
import type { ReactElement, ReactNode } from "react";
import { useShowDialog } from "./dialog";
import { TAP_TARGET } from "./tap-target";

interface Props {
  /** For a screen reader, where the words alone would not say what it acts on. */
  label?: string;
  dialog: ReactElement;
  children: ReactNode;
}

/** A quiet button at the end of a row, which opens a dialog. */
export function AsideButton({ label, dialog, children }: Props): ReactNode {
  const show = useShowDialog();
  return (
    <Button
      type="button"
      variant="transparent"
      aria-label={label}
      className={clx(TAP_TARGET, "text-ui-fg-interactive shrink-0 last:-me-3")}
      onClick={() => show(dialog)}
    >
      {children}
    </Button>
  );
}
