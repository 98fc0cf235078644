import type { Product } from "@lbl/domain/catalog/schemas";
import type { ReactNode } from "react";
import { Icon } from "../../ui/icon.tsx";

export const STARS = [1, 2, 3, 4, 5];

export function Star({
  isLit,
  className = "size-4",
}: {
  isLit: boolean;
  className?: string;
}): ReactNode {
  return (
    <Icon
      name="star"
      className={`${className} ${isLit ? "text-ember *:fill-current" : "text-edge"}`}
    />
  );
}

export function Stars({ stars }: { stars: number }): ReactNode {
  return (
    <span role="img" aria-label={`${stars} of 5 stars`} className="inline-flex">
      {STARS.map((star) => (
        <Star key={star} isLit={star <= Math.round(stars)} />
      ))}
    </span>
  );
}

export function RatingMark({
  rating,
  className,
}: {
  rating: NonNullable<Product["rating"]>;
  className: string;
}): ReactNode {
  return (
    <span className={`inline-flex items-center gap-1 whitespace-nowrap ${className}`}>
      <Star isLit className="size-3.5" />
      <span className="sr-only">Rated</span>
      <span className="font-bold text-ink">{rating.average.toFixed(1)}</span>
      {`(${rating.is_sample ? "sample" : rating.count})`}
    </span>
  );
}
