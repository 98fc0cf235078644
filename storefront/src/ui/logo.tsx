import type { ReactNode } from "react";

/** An L, printed in four layers. `public/favicon.svg` is the same drawing. */
export function Logo({ name }: { name: string }): ReactNode {
  return (
    <span className="flex items-center gap-2.5 font-display text-lg leading-none font-extrabold tracking-tight sm:text-xl">
      <svg
        viewBox="0 0 40 40"
        className="size-9 shrink-0"
        strokeWidth={5}
        strokeLinecap="round"
        aria-hidden
      >
        <rect width={40} height={40} rx={11} className="fill-plate-light" />
        <path d="M11.5 11h4" className="stroke-paper" />
        <path d="M11.5 17h4" className="stroke-mint" />
        <path d="M11.5 23h4" className="stroke-sun" />
        <path d="M11.5 29h17" className="stroke-flame" />
      </svg>
      <span className="line-clamp-2 py-0.5">{name}</span>
    </span>
  );
}
