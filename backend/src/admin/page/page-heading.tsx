import { Heading, Text } from "@medusajs/ui";
import type { ReactNode } from "react";

interface Props {
  title: ReactNode;
  hint?: ReactNode;
  /** The page's main actions. */
  children?: ReactNode;
}

/** The top row of a page's first `Container`. */
export function PageHeading({ title, hint, children }: Props): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-3 px-4 py-4 md:px-6">
      <div className="min-w-0">
        <Heading className="wrap-anywhere">{title}</Heading>
        {hint && (
          <Text size="small" className="text-ui-fg-subtle">
            {hint}
          </Text>
        )}
      </div>
      {children && <div className="flex flex-wrap items-center gap-2">{children}</div>}
    </div>
  );
}
