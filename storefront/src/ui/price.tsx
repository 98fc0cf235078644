import { formatRand } from "@lbl/domain/values/rand";
import type { ReactNode } from "react";

interface Props {
  rand: number;
  /** The regular price, during a sale. */
  was?: number | null;
  /** The regular price goes beneath, where there is little width. */
  isStacked?: boolean;
  className?: string;
}

export function Price({ rand, was, isStacked, className = "" }: Props): ReactNode {
  const price = <span className={`whitespace-nowrap ${className}`}>{formatRand(rand)}</span>;
  if (!was || was <= rand) return price;
  return (
    <span
      className={`inline-flex ${isStacked ? "flex-col items-end" : "flex-wrap items-baseline gap-x-2"}`}
    >
      {price}
      <s className="text-sm font-normal whitespace-nowrap text-muted">
        <span className="sr-only">Was </span>
        {formatRand(was)}
      </s>
    </span>
  );
}
