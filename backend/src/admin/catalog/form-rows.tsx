import { Plus, Trash } from "@medusajs/icons";
import { Button, clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { TAP_TARGET } from "../page/tap-target";

/** A list in a form, whose rows and whose button to add one stand apart. */
export interface Rows {
  ids: string[];
  add: () => void;
  remove: (index: number) => void;
}

/** One entry of a list in a form, such as a bundle. */
export function FormRow(props: {
  what: string;
  index: number;
  onRemove: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      role="group"
      aria-label={`${props.what} ${props.index + 1}`}
      className="bg-ui-bg-subtle shadow-borders-base flex flex-col gap-3 rounded-lg p-3"
    >
      {props.children}
      <Button
        type="button"
        variant="transparent"
        size="small"
        className={clx(TAP_TARGET, "-mt-2 self-end")}
        onClick={props.onRemove}
      >
        <Trash aria-hidden /> Remove {props.what.toLowerCase()}
      </Button>
    </div>
  );
}

export function AddButton(props: {
  disabled?: boolean;
  onClick: () => void;
  children: string;
}): ReactNode {
  return (
    <Button
      type="button"
      variant="secondary"
      className={TAP_TARGET}
      disabled={props.disabled}
      onClick={props.onClick}
    >
      <Plus aria-hidden /> {props.children}
    </Button>
  );
}
