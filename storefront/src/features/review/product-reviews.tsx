import type { Product } from "@lbl/domain/catalog/schemas";
import { useQueries } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Section } from "../../ui/section.tsx";
import { WhenReady } from "../../ui/when-ready.tsx";
import { REVIEWS_AT_A_TIME, reviewsQuery } from "./queries.ts";
import { ReviewBody } from "./review-body.tsx";

export function describeRating({
  average,
  count,
  is_sample,
}: NonNullable<Product["rating"]>): string {
  return `${average.toFixed(1)} from ${count} ${is_sample ? "sample " : ""}${count === 1 ? "review" : "reviews"}`;
}

export function ProductReviews({
  id,
  rating,
}: {
  id: string;
  rating: NonNullable<Product["rating"]>;
}): ReactNode {
  const [count, setCount] = useState(1);
  const pages = useQueries({
    queries: Array.from({ length: count }, (_, page) => reviewsQuery(id, page)),
  });
  const last = pages.at(-1);
  // A new review moves the others down a place between pages.
  const reviews = new Map(
    pages.flatMap(({ data }) => data?.reviews ?? []).map((one) => [one.id, one]),
  );
  return (
    <div id="reviews">
      <Section title="Reviews" intro={`${describeRating(rating)}. Only buyers can write one.`}>
        <ul className="grid items-start gap-4 md:grid-cols-2">
          {[...reviews.values()].map((review) => (
            <li key={review.id} className="card min-w-0">
              <ReviewBody review={review} />
            </li>
          ))}
        </ul>
        {(last?.data === undefined || count * REVIEWS_AT_A_TIME < rating.count) && (
          <WhenReady className="mt-5">
            <Button
              look="plain"
              busy={last?.isFetching}
              onClick={() => (last?.data ? setCount(count + 1) : void last?.refetch())}
            >
              {last?.isError ? "Try again" : "More reviews"}
            </Button>
          </WhenReady>
        )}
      </Section>
    </div>
  );
}
