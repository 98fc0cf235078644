import type { Timing } from "./timing.ts";

export type Aim = { least: number } | { most: number };

const figure = (value: number) => String(value >= 100 ? Math.round(value) : +value.toPrecision(2));

function verdict(value: number, aim?: Aim): string {
  if (!aim) return "";
  const isMet = "least" in aim ? value >= aim.least : value <= aim.most;
  if (!isMet) process.exitCode = 1;
  const bound = "least" in aim ? `at least ${aim.least}` : `at most ${aim.most}`;
  return `  (target ${bound}: ${isMet ? "met" : "MISSED"})`;
}

export function reportFigure(name: string, value: number, unit: string, aim?: Aim): void {
  console.log(`  ${name.padEnd(34)}${figure(value)}${unit}${verdict(value, aim)}`);
}

export function reportTiming(name: string, { median, p95, perSecond }: Timing): void {
  const rate = perSecond === undefined ? "" : `${figure(perSecond)}/s, `;
  console.log(`  ${name.padEnd(34)}${rate}median ${figure(median)} ms, p95 ${figure(p95)} ms`);
}

/** Of requests a second where there were many clients, and otherwise of median times. */
export function reportRatio(name: string, ours: Timing, baseline: Timing, aim?: Aim): void {
  const ratio = (ours.perSecond ?? ours.median) / (baseline.perSecond ?? baseline.median);
  reportFigure(name, ratio, " ×", aim);
}

export function heading(title: string): void {
  console.log(`\n${title}`);
}
