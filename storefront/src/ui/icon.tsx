import type { ReactNode } from "react";

const PATHS = {
  arrow: "M5 12h14M13 6l6 6-6 6",
  bank: "M3 10l9-6 9 6zM6 10v7M12 10v7M18 10v7M3 20h18",
  card: "M3 6h18v12H3zM3 10h18M7 14h3",
  cart: "M5 8h14l1 12H4zM9 11V7a3 3 0 0 1 6 0v4",
  chat: "M4 20l1.3-4A8 8 0 1 1 8 18.7z",
  check: "M5 12.5l4.5 4.5L19 7",
  clock: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 7v5l3 2",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  heart: "M12 20l-7-7a4.6 4.6 0 0 1 7-6 4.6 4.6 0 0 1 7 6z",
  info: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 11v5M12 8v0",
  layers: "M8 5h8M5 10h14M4 15h16M7 20h10",
  locker: "M4 4h16v16H4zM12 4v16M4 12h16M9 8v0M17 16v0",
  mail: "M3 6h18v12H3zM3 7l9 6 9-6",
  menu: "M4 7h16M4 12h16M4 17h10",
  minus: "M6 12h12",
  next: "M9 5l7 7-7 7",
  outward: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  pause: "M9 6v12M15 6v12",
  phone: "M7 3h10v18H7zM11 17h2",
  play: "M8 5l11 7-11 7z",
  plus: "M6 12h12M12 6v12",
  previous: "M15 5l-7 7 7 7",
  refresh: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  search: "M11 18a7 7 0 1 0 0-14 7 7 0 0 0 0 14zM16 16l4 4",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  spool: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 15a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM12 21h9",
  star: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1 6.3-5.5-3-5.5 3 1-6.3L3 9.7l6.2-.9z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  truck: "M2 6h12v10H2zM14 9h4l4 4v3h-8M5 19h2M17 19h2",
} as const;

export type IconName = keyof typeof PATHS;

/** Decoration only: whatever holds it must have a name of its own. */
export function Icon({ name, className }: { name: IconName; className?: string }): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      className={`shrink-0 fill-none stroke-current stroke-2 ${className ?? "size-5"}`}
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
