import type { ReactNode } from "react";
import { Nozzle, PrintArt, SHAPES, Stack } from "./print-art.tsx";

interface Props {
  title: string;
  /** 1 when this is all that the page holds. */
  level?: 1 | 2 | 3;
  eyebrow?: string;
  /** Draws a print gone wrong in place of one not yet begun. */
  failed?: boolean;
  children?: ReactNode;
  actions?: ReactNode;
}

const SPAGHETTI =
  "M-30-39c-22-20 30-28 22-8s-34-22-6-22 48 30 26 26-14-30 12-22 30 34 34 50-22 14-12 2 26 10 18 10M24-64C34-76 4-70 14-80s16 0 14-6";

export function EmptyState(props: Props): ReactNode {
  const { title, level = 2, eyebrow, failed, children, actions } = props;
  const Heading = `h${level}` as const;
  return (
    <div className="mx-auto flex max-w-xl flex-col items-center gap-3 px-4 py-12 text-center sm:py-16">
      <PrintArt className="mb-3 w-44 text-plate">
        <Stack
          shape={failed ? SHAPES.vase.slice(0, 6) : SHAPES.vase}
          fills={["fill-flame"]}
          printed={failed ? 6 : 2}
        />
        {failed && (
          <path
            d={SPAGHETTI}
            strokeWidth={3}
            strokeLinecap="round"
            className="fill-none stroke-flame"
          />
        )}
        {failed ? <Nozzle x={28} y={-86} /> : <Nozzle x={25} y={-12} />}
      </PrintArt>
      {eyebrow && <p className="font-display text-5xl font-extrabold text-ember">{eyebrow}</p>}
      <Heading className={`max-w-full ${level === 1 ? "text-section" : "text-2xl"}`}>
        {title}
      </Heading>
      {children && <div className="max-w-full space-y-2 text-muted">{children}</div>}
      {actions && <div className="mt-3 flex flex-wrap justify-center gap-3">{actions}</div>}
    </div>
  );
}
