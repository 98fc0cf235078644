import { type ReactNode, useEffect, useId, useRef } from "react";
import { Icon } from "./icon.tsx";

interface Props {
  title: string;
  onClose: () => void;
  /** At the top of the screen, where a phone's keyboard leaves it in view. */
  isHigh?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered: a sheet on a phone, centred on a wider screen. */
export function Dialog({ title, onClose, isHigh, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement;
    if (!dialog.current?.open) dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={onClose}
      className={`mx-auto max-h-[92dvh] w-full max-w-lg animate-rise bg-paper p-5 text-ink backdrop:bg-plate/75 sm:rounded-3xl sm:p-8 ${isHigh ? "rounded-b-3xl sm:mt-16" : "mt-auto rounded-t-3xl sm:my-auto"}`}
    >
      <div className="mb-4 flex items-center justify-between gap-3">
        <h2 id={titleId} className="min-w-0 text-2xl">
          {title}
        </h2>
        <button
          type="button"
          className="icon-button -mr-2"
          aria-label="Close"
          onClick={() => dialog.current?.close()}
        >
          <Icon name="close" />
        </button>
      </div>
      {children}
    </dialog>
  );
}
