import type { ReactNode } from "react";
import { Icon } from "./icon.tsx";

const TONES = {
  info: "bg-sand text-ink",
  good: "bg-good-wash text-good",
  warn: "bg-warn-wash text-warn",
  bad: "bg-bad-wash text-bad",
} as const;

interface Props {
  tone?: keyof typeof TONES;
  title?: string;
  children?: ReactNode;
  className?: string;
}

/** A message in the flow of the page. A `bad` one is read out at once. */
export function Notice({ tone = "info", title, children, className = "" }: Props): ReactNode {
  return (
    <div
      role={tone === "bad" ? "alert" : "status"}
      className={`flex gap-3 rounded-2xl p-4 ${TONES[tone]} ${className}`}
    >
      <Icon name={tone === "good" ? "check" : "info"} className="mt-0.5 size-5" />
      <div className="min-w-0 flex-1">
        {title && <p className="font-bold">{title}</p>}
        {children}
      </div>
    </div>
  );
}

export function Loading({ children }: { children: string }): ReactNode {
  return (
    <p role="status" className="flex min-h-72 items-center justify-center gap-3 text-muted">
      <Icon name="spool" className="size-6 animate-spin text-ember" />
      {children}
    </p>
  );
}
