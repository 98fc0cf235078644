import { Button, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { TAP_TARGET } from "./tap-target";

interface Props {
  count: number;
  limit: number;
  offset: number;
  onPage: (offset: number) => void;
}

export function Pager({ count, limit, offset, onPage }: Props): ReactNode {
  const last = Math.min(offset + limit, count);
  const button = (label: string, to: number, disabled: boolean): ReactNode => (
    <Button
      variant="secondary"
      size="small"
      className={TAP_TARGET}
      disabled={disabled}
      onClick={() => {
        onPage(to);
        document.querySelector("main")?.scrollTo({ top: 0 });
      }}
    >
      {label}
    </Button>
  );
  return (
    <nav aria-label="Pages" className="flex items-center justify-between gap-3 px-4 py-3 md:px-6">
      <Text size="small" className="text-ui-fg-subtle">
        {offset < count ? `${offset + 1} to ${last} of ${count}` : `${count} in all`}
      </Text>
      {(count > limit || offset > 0) && (
        <div className="flex gap-2">
          {button("Previous", Math.max(0, offset - limit), offset === 0)}
          {button("Next", offset + limit, last >= count)}
        </div>
      )}
    </nav>
  );
}
