import { Container, Heading } from "@medusajs/ui";
import { type ReactNode, useId } from "react";

interface Props {
  title: string;
  /** Shown beside the title: a count, a badge or a button. */
  aside?: ReactNode;
  children?: ReactNode;
}

/** The padding of one row of a section. */
export const ROW = "px-4 py-3 md:px-6";

/** A titled card whose children are ruled off from each other. */
export function Section({ title, aside, children }: Props): ReactNode {
  const id = useId();
  return (
    <Container role="region" aria-labelledby={id} className="min-w-0 divide-y p-0">
      <div className="flex min-h-14 items-center justify-between gap-3 px-4 py-1.5 md:px-6">
        <Heading id={id} level="h2">
          {title}
        </Heading>
        {aside}
      </div>
      {children}
    </Container>
  );
}
