import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from "react";
import { Icon } from "./icon.tsx";

export interface Toast {
  title: string;
  description?: string;
  failed?: boolean;
  action?: ReactNode;
}

const SHOWN_MS = 5000;

let current: Toast | null = null;
const listeners = new Set<() => void>();

/** Shows a passing message in place of the one before. Null clears it. */
export function toast(next: Toast | null): void {
  current = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const dismiss = (): void => {
  toast(null);
};

export function Toaster(): ReactNode {
  const shown = useSyncExternalStore(
    subscribe,
    () => current,
    () => null,
  );
  const region = useRef<HTMLElement>(null);
  const [held, setHeld] = useState<Toast | null>(null);

  useEffect(() => {
    if (!shown) return;
    const timer = held === shown ? undefined : setTimeout(dismiss, SHOWN_MS);
    const focusOnAltT = (event: KeyboardEvent): void => {
      if (event.altKey && event.code === "KeyT") region.current?.focus();
    };
    document.addEventListener("keydown", focusOnAltT);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("keydown", focusOnAltT);
    };
  }, [shown, held]);

  const hold = (): void => {
    setHeld(shown);
  };
  const release = (): void => {
    setHeld(null);
  };
  return (
    <section
      ref={region}
      tabIndex={-1}
      aria-label="Notifications (Alt+T)"
      aria-live="polite"
      className="fixed inset-x-3 bottom-3 z-40 mb-[var(--buy-bar,0)] sm:right-6 sm:bottom-6 sm:left-auto sm:w-[26rem]"
      onPointerEnter={hold}
      onFocus={hold}
      onPointerLeave={release}
      onBlur={release}
    >
      {shown && (
        <div
          className={`flex animate-rise items-center gap-2 rounded-2xl py-3 pr-1 pl-4 text-white shadow-xl [--focus:white] ${shown.failed ? "bg-bad" : "bg-plate"}`}
        >
          <div className="flex min-w-0 flex-1 flex-wrap items-center gap-2">
            <div className="min-w-0 grow basis-44">
              <p className="font-bold">{shown.title}</p>
              {shown.description && <p className="text-sm">{shown.description}</p>}
            </div>
            {shown.action}
          </div>
          <button className="icon-button hover:bg-white/15" aria-label="Dismiss" onClick={dismiss}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </section>
  );
}
