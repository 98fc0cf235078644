import { formatRand } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";

export function Price({ rand, className = "" }: { rand: number; className?: string }): ReactNode {
  return <span className={`whitespace-nowrap ${className}`}>{formatRand(rand)}</span>;
}
