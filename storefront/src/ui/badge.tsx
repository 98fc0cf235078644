import type { ReactNode } from "react";

const TONES = {
  neutral: "bg-sand text-ink",
  good: "bg-good-wash text-good",
  warn: "bg-warn-wash text-warn",
  bad: "bg-bad-wash text-bad",
  bright: "bg-sun text-ink",
} as const;

export function Badge(props: { tone?: keyof typeof TONES; children: ReactNode }): ReactNode {
  return (
    <span
      className={`inline-block rounded-lg px-2 py-1 text-xs font-bold ${TONES[props.tone ?? "neutral"]}`}
    >
      {props.children}
    </span>
  );
}
