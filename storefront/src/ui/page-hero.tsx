import type { ReactNode } from "react";
import { Nozzle, PrintArt, SHAPES, Stack } from "./print-art.tsx";

const USUAL_ART = (
  <PrintArt>
    <Stack shape={SHAPES.vase} fills={["fill-flame", "fill-sun"]} printed={11} delay={0} />
    <Nozzle x={18} y={-66} />
  </PrintArt>
);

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
      <div className="wrap flex items-center justify-between gap-10">
        <div className="max-w-2xl min-w-0 py-10 sm:py-16">
          {eyebrow && <p className="eyebrow mb-3 text-sun">{eyebrow}</p>}
          <h1 className="text-title">{title}</h1>
          {children && <p className="mt-4 text-lg text-mist">{children}</p>}
        </div>
        <div className="hidden w-64 shrink-0 py-8 text-mist md:block">{art ?? USUAL_ART}</div>
      </div>
    </div>
  );
}
