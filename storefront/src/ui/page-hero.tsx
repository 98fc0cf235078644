import type { ReactNode } from "react";

interface Props {
  title: string;
  eyebrow?: string;
  /** A `PrintArt`, shown from tablet width up. */
  art?: ReactNode;
  children?: ReactNode;
}

/** The dark opening of a page that tells rather than sells. */
export function PageHero({ title, eyebrow, art, children }: Props): ReactNode {
  return (
    <div className="plate">
      <div className="wrap flex items-end justify-between gap-10">
        <div className="max-w-2xl min-w-0 py-10 sm:py-16">
          {eyebrow && <p className="eyebrow mb-3 text-sun">{eyebrow}</p>}
          <h1 className="text-title">{title}</h1>
          {children && <p className="mt-4 text-lg text-mist">{children}</p>}
        </div>
        {art && <div className="hidden w-72 shrink-0 pb-8 text-mist md:block">{art}</div>}
      </div>
    </div>
  );
}
