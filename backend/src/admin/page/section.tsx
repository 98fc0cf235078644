import { ChevronDownMini } from "@medusajs/icons";
import { clx, Container, Heading } from "@medusajs/ui";
import { type ReactNode, useId, useState } from "react";

interface Props {
  title: string;
  /** Shown beside the title: a count, a badge or a button. */
  aside?: ReactNode;
  children?: ReactNode;
}

/** The padding of one row of a section. */
export const ROW = "px-4 py-3 md:px-6";

const TITLE_ROW = "flex min-h-14 items-center justify-between gap-3 px-4 py-1.5 md:px-6";

/** A titled card whose children are ruled off from each other. */
export function Section({ title, aside, children }: Props): ReactNode {
  const id = useId();
  return (
    <Container role="region" aria-labelledby={id} className="min-w-0 divide-y p-0">
      <div className={TITLE_ROW}>
        <Heading id={id} level="h2">
          {title}
        </Heading>
        {aside}
      </div>
      {children}
    </Container>
  );
}

interface FoldProps extends Props {
  /** Stands for the children while they are folded away. */
  summary?: ReactNode;
  /** Opens it, until the owner chooses otherwise. */
  needed?: boolean;
}

/** A section that opens on a tap. Its children fetch nothing until then. */
export function Fold({ title, aside, summary, needed = false, children }: FoldProps): ReactNode {
  const id = useId();
  const [isOpen, setOpen] = useState(needed);
  const [wasNeeded, setWasNeeded] = useState(needed);
  if (needed !== wasNeeded) {
    setWasNeeded(needed);
    // It never closes under the owner's finger.
    if (needed) setOpen(true);
  }
  return (
    <Container role="region" aria-labelledby={id} className="min-w-0 divide-y p-0">
      <div className={clx(TITLE_ROW, "relative min-h-12 py-0.5")}>
        <Heading id={id} level="h2" className="shrink-0">
          <button
            type="button"
            aria-expanded={isOpen}
            className="focus-visible:after:shadow-borders-focus -ms-1 flex cursor-pointer items-center gap-1 outline-hidden after:absolute after:inset-0 after:rounded-lg"
            onClick={() => setOpen(!isOpen)}
          >
            <ChevronDownMini aria-hidden className={clx(!isOpen && "-rotate-90")} />
            {title}
          </button>
        </Heading>
        {isOpen ? (
          <div className="relative flex">{aside}</div>
        ) : (
          <span className="txt-small text-ui-fg-subtle truncate">{summary}</span>
        )}
      </div>
      {isOpen && children}
    </Container>
  );
}
