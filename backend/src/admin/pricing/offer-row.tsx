import { clx, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { ROW } from "../page/section";

interface Props {
  title: string;
  badge: ReactNode;
  details: (string | false | null)[];
  /** Its buttons. */
  children: ReactNode;
}

/** A sale or a code. */
export function OfferRow({ title, badge, details, children }: Props): ReactNode {
  return (
    <div
      role="group"
      aria-label={title}
      className={clx(ROW, "flex flex-wrap items-center justify-between gap-x-4 gap-y-1")}
    >
      <div className="min-w-0 grow basis-64">
        <div className="flex items-center gap-2">
          <Text weight="plus" className="wrap-anywhere">
            {title}
          </Text>
          {badge}
        </div>
        <Text size="small" className="text-ui-fg-subtle">
          {details.filter(Boolean).join(" · ")}
        </Text>
      </div>
      <div className="flex flex-wrap items-center gap-2">{children}</div>
    </div>
  );
}
