import { formatRand } from "@lbl/domain/values/rand";
import { clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { ROW } from "../page/section";

export interface Plotted {
  label: string;
  /** In rand. */
  value: number;
  /** The part of it that is drawn in grey. */
  imported?: number;
}

const percent = (part: number, whole: number): string =>
  `${whole > 0 ? (100 * Math.max(0, part)) / whole : 0}%`;

export const largest = (values: number[]): number => Math.max(0, ...values.map(Math.abs));

/** Only a picture of a figure that is written beside it. A loss is red. */
export function Bar({
  value,
  imported = 0,
  most,
}: Omit<Plotted, "label"> & { most: number }): ReactNode {
  return (
    <div aria-hidden className="bg-ui-bg-component h-1.5 overflow-hidden rounded-full">
      <div
        className={clx("h-full", value < 0 ? "bg-ui-tag-red-icon" : "bg-ui-bg-interactive")}
        style={{ width: percent(Math.abs(value), most) }}
      >
        <div className="bg-ui-fg-muted h-full" style={{ width: percent(imported, value) }} />
      </div>
    </div>
  );
}

export function Bars({ bars }: { bars: Plotted[] }): ReactNode {
  const most = largest(bars.map(({ value }) => value));
  return (
    <ul className={clx(ROW, "txt-small flex flex-col gap-3")}>
      {bars.map(({ label, value, imported = 0 }) => (
        <li key={label} className="flex flex-col gap-1">
          <p className="flex justify-between gap-3">
            <span className="text-ui-fg-subtle">
              {label}
              {imported !== 0 && imported !== value && ` (${formatRand(imported)} imported)`}
            </span>{" "}
            <span className="whitespace-nowrap tabular-nums">{formatRand(value)}</span>
          </p>
          <Bar value={value} imported={imported} most={most} />
        </li>
      ))}
    </ul>
  );
}

/** A run of days or months, captioned with its two ends and its best. */
export function Columns({ title, columns }: { title: string; columns: Plotted[] }): ReactNode {
  const most = Math.max(0, ...columns.map(({ value }) => value));
  const best = columns.find(({ value }) => value > 0 && value === most);
  return (
    <figure className="txt-xsmall text-ui-fg-subtle flex flex-col gap-1">
      <div
        role="img"
        aria-label={title}
        className={clx("flex h-28 items-end", columns.length <= 40 && "gap-0.5")}
      >
        {columns.map(({ label, value, imported = 0 }) => (
          <div
            key={label}
            title={`${label}: ${formatRand(value)}`}
            className={clx(
              "flex min-h-0.5 flex-1 items-end overflow-hidden rounded-t-xs",
              value > 0 ? "bg-ui-bg-interactive" : "bg-ui-border-strong",
            )}
            style={{ height: percent(value, most) }}
          >
            <div className="bg-ui-fg-muted w-full" style={{ height: percent(imported, value) }} />
          </div>
        ))}
      </div>
      <p aria-hidden className="flex justify-between">
        <span>{columns[0]?.label}</span>
        <span>{columns.at(-1)?.label}</span>
      </p>
      <figcaption>{best ? `Best: ${best.label}, ${formatRand(most)}` : "No sales"}</figcaption>
    </figure>
  );
}
