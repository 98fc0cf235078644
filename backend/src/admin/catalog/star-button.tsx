import { Star, StarSolid } from "@medusajs/icons";
import { clx, IconButton } from "@medusajs/ui";
import type { ReactNode } from "react";
import { TAP_TARGET } from "../page/tap-target";

interface Props {
  title: string;
  saved: boolean;
  change: { isPending: boolean; variables?: boolean; mutate: (starred: boolean) => void };
}

/** Shows a tap at once, and ignores another until that one is saved. */
export function StarButton({ title, saved, change }: Props): ReactNode {
  const starred = change.isPending ? change.variables : saved;
  return (
    <IconButton
      variant="transparent"
      aria-label={`Star ${title}`}
      aria-pressed={starred}
      className={clx(TAP_TARGET, "-mx-2")}
      onClick={() => change.isPending || change.mutate(!starred)}
    >
      {starred ? <StarSolid className="text-ui-tag-orange-icon" /> : <Star />}
    </IconButton>
  );
}
