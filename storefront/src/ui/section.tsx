import { type ReactNode, useId } from "react";

interface Props {
  title: string;
  intro?: string;
  /** Beside the title: a link or controls. */
  aside?: ReactNode;
  children: ReactNode;
}

/** A titled part of a page, in the page's column. */
export function Section({ title, intro, aside, children }: Props): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="wrap mt-14 sm:mt-20">
      <div className="mb-6 flex flex-wrap items-end justify-between gap-x-6 gap-y-3 sm:mb-8">
        <div>
          <h2 id={id} className="text-section">
            {title}
          </h2>
          {intro && <p className="mt-2 max-w-xl text-muted">{intro}</p>}
        </div>
        {aside}
      </div>
      {children}
    </section>
  );
}
