import { ArrowUpTray } from "@medusajs/icons";
import { Button } from "@medusajs/ui";
import { type ComponentProps, type ReactNode, useRef } from "react";
import { TAP_TARGET } from "../page/tap-target";

interface Props extends Pick<
  ComponentProps<typeof Button>,
  "variant" | "isLoading" | "disabled" | "children"
> {
  multiple?: boolean;
  onPick: (files: [File, ...File[]]) => void;
}

/** A phone may let a picked file be read only once. */
export async function keptCopy(picked: File): Promise<File> {
  return new File([await picked.arrayBuffer()], picked.name);
}

/** It takes any kind of file: phones grey out those whose ending they do not know. */
export function FileButton({ multiple, onPick, children, ...button }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={picker}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ target }) => {
          const [first, ...rest] = target.files ?? [];
          if (first) onPick([first, ...rest]);
          target.value = "";
        }}
      />
      <Button {...button} className={TAP_TARGET} onClick={() => picker.current?.click()}>
        <ArrowUpTray /> {children}
      </Button>
    </>
  );
}
