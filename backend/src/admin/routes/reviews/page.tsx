import { Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { PageHeading } from "../../page/page-heading";
import { ReviewList } from "../../reviews/review-list";

const ReviewsPage = (): ReactNode => (
  <Container className="mx-auto w-full max-w-3xl divide-y p-0">
    <PageHeading
      title="Reviews"
      hint="Written by buyers. You can reply to one or hide it, but not change it."
    />
    <ReviewList />
  </Container>
);

export default ReviewsPage;
