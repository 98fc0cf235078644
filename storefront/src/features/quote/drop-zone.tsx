import { MODEL_LIMITS } from "@lbl/domain/mesh/limits";
import { FILE_KINDS } from "@lbl/domain/mesh/read/file-kind";
import { formatBytes } from "@lbl/domain/quote/wording";
import { type ReactNode, useEffect, useEffectEvent, useId, useState } from "react";
import { Icon } from "../../ui/icon.tsx";

// An iPhone greys out an extension that it does not know, unless plain bytes are accepted too.
const ACCEPT = Object.values(FILE_KINDS)
  .flatMap(({ extensions }): readonly string[] => extensions)
  .concat("application/octet-stream")
  .join();

/** The whole window takes a drop: a near miss would open the file in place of the form. */
function useDrops(onFiles: (files: File[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  const hear = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setHovering(event.type === "dragover");
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const closing = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      window.addEventListener(type, (event) => hear(event), closing);
    }
    return () => closing.abort();
  }, []);
  return hovering;
}

interface Props {
  label: string;
  /** What a file gets, and which kinds are wanted. Any other limit is stated by the refusal that it causes. */
  promise: string;
  kinds: string;
  onFiles: (files: File[]) => void;
}

export function DropZone({ label, promise, kinds, onFiles }: Props): ReactNode {
  const hovering = useDrops(onFiles);
  const id = useId();
  return (
    <div className="mt-3">
      <label htmlFor={id} className="mb-1.5 block text-sm font-bold">
        {label}
      </label>
      <div
        className={`relative flex flex-col items-center gap-1 rounded-2xl border-2 border-dashed px-4 py-6 text-center hover:bg-sand ${hovering ? "border-ember bg-sand" : "border-edge bg-paper"}`}
      >
        <Icon name="share" className="size-7 text-ember" />
        <p className="font-bold">
          <span className="link">Choose files</span>
          <span className="pointer-coarse:hidden"> or drop them here</span>
        </p>
        <p className="text-sm text-muted">{promise}</p>
        <input
          id={id}
          type="file"
          multiple
          accept={ACCEPT}
          aria-describedby={`${id}-limits`}
          className="absolute inset-0 size-full cursor-pointer rounded-2xl text-transparent file:hidden"
          onChange={({ target }) => {
            onFiles([...(target.files ?? [])]);
            target.value = "";
          }}
        />
      </div>
      <p id={`${id}-limits`} className="pt-1.5 text-[0.8125rem] leading-4.5 text-muted">
        {kinds}, up to {formatBytes(MODEL_LIMITS.fileBytes)} each. Your files stay private.
      </p>
    </div>
  );
}
