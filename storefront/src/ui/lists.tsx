import type { ReactNode } from "react";
import { Icon, type IconName } from "./icon.tsx";
import { Section } from "./section.tsx";

export interface Point {
  title: string;
  text: string;
}

export function CheckList({ items }: { items: readonly string[] }): ReactNode {
  return (
    <ul className="space-y-2">
      {items.map((item, index) => (
        <li key={index} className="flex gap-2.5">
          <Icon name="check" className="mt-0.5 size-5 text-good" />
          <span className="min-w-0">{item}</span>
        </li>
      ))}
    </ul>
  );
}

export function StepList({ steps }: { steps: readonly Point[] }): ReactNode {
  return (
    <ol className="space-y-5">
      {steps.map(({ title, text }, index) => (
        <li key={title} className="flex gap-4">
          <span
            aria-hidden
            className="grid size-9 shrink-0 place-items-center rounded-full bg-sun font-display font-extrabold text-ink"
          >
            {index + 1}
          </span>
          <div className="min-w-0">
            <h3 className="text-lg">{title}</h3>
            <p className="text-muted">{text}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}

/** Short claims side by side, each under its icon. One without a title is left out. */
export function PointSection(props: {
  title: string;
  points: (Point & { icon: IconName })[];
}): ReactNode {
  const points = props.points.filter(({ title }) => title);
  if (points.length === 0) return null;
  return (
    <Section title={props.title}>
      <ul className="grid gap-x-8 gap-y-6 sm:grid-cols-2 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none">
        {points.map(({ icon, title, text }) => (
          <li key={icon} className="flex gap-4 border-t-2 border-ink pt-4 lg:flex-col lg:gap-3">
            <Icon name={icon} className="size-8 text-ember" />
            <div className="min-w-0 wrap-anywhere">
              <h3 className="text-xl">{title}</h3>
              <p className="mt-1 text-muted">{text}</p>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** Labelled values. A row without a value is left out. */
export function Facts({ rows }: { rows: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="divide-y divide-line">
      {rows
        .filter(([, value]) => Boolean(value))
        .map(([label, value]) => (
          <div key={label} className="flex items-baseline justify-between gap-5 py-2.5">
            <dt className="shrink-0 text-muted">{label}</dt>
            <dd className="min-w-0 text-right font-semibold">{value}</dd>
          </div>
        ))}
    </dl>
  );
}
