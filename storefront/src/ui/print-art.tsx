import type { ReactNode } from "react";

/** An outline: each layer's half-width, from the build plate up. */
export const SHAPES = {
  vase: [22, 28, 33, 37, 39, 40, 39, 37, 33, 28, 22, 17, 14, 13, 14, 17, 21],
  pawn: [30, 30, 24, 17, 13, 11, 10, 10, 19, 11, 15, 17, 15, 9],
  lamp: [22, 19, 6, 5, 5, 5, 5, 35, 32, 29, 26, 23, 20, 17],
  pot: [16, 17, 18, 19, 20, 23, 23],
  gem: [4, 12, 20, 28, 36, 42, 38, 32, 25],
} as const;

/** From one layer to the next, in the drawing's units. */
export const LAYER = 6;

interface StackProps {
  shape: readonly number[];
  /** Fill classes, shared out among the layers from the bottom up. */
  fills: readonly string[];
  x?: number;
  /** Layers from this one up are drawn as still to come. */
  printed?: number;
  /** Lays the layers down one after another, starting after this many milliseconds. */
  delay?: number;
}

/** A print standing on y = 0, for use inside an `<svg>`. */
export function Stack({ shape, fills, x = 0, printed = Infinity, delay }: StackProps): ReactNode {
  return shape.map((half, layer) => {
    const isPrinted = layer < printed;
    const animated = isPrinted && delay !== undefined;
    const fill = fills[Math.floor((layer * fills.length) / shape.length)] ?? "";
    return (
      <rect
        key={layer}
        x={x - half}
        y={-LAYER * (layer + 1)}
        width={half * 2}
        height={LAYER - 1}
        rx={(LAYER - 1) / 2}
        className={`${isPrinted ? fill : "fill-current opacity-15"} ${animated ? "animate-extrude [transform-box:fill-box]" : ""}`}
        style={animated ? { animationDelay: `${delay + layer * 70}ms` } : undefined}
      />
    );
  });
}

/** The print head, with its tip at the given point. */
export function Nozzle({ x, y }: { x: number; y: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M-1.2 0h2.4L6-7v-3H-6v3z" className="fill-flame" />
      <path
        d="M-9-12H9M-9-17H9M-9-22H9M0-12v-10"
        strokeWidth={3.5}
        strokeLinecap="round"
        className="stroke-current"
      />
    </g>
  );
}

/** A drawing of prints on a build plate. The plate and the head take the text's colour. */
export function PrintArt(props: { children: ReactNode; className?: string }): ReactNode {
  return (
    <svg viewBox="-80 -112 160 118" className={props.className} aria-hidden>
      {props.children}
      <rect x={-76} y={1} width={152} height={4} rx={2} className="fill-current" />
    </svg>
  );
}
