import { defineRouteConfig } from "@medusajs/admin-sdk";
import { ChatBubbleLeftRight } from "@medusajs/icons";
import { Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { DialogHost } from "../../page/dialog";
import { PageHeading } from "../../page/page-heading";
import { ReviewList } from "../../reviews/review-list";

const ReviewsPage = (): ReactNode => (
  <DialogHost>
    <Container className="mx-auto w-full max-w-3xl divide-y p-0">
      <PageHeading
        title="Reviews"
        hint="Written by buyers. You can reply to one or hide it, but not change it."
      />
      <ReviewList />
    </Container>
  </DialogHost>
);

export const config = defineRouteConfig({ label: "Reviews", icon: ChatBubbleLeftRight, rank: 7 });

export const handle = { breadcrumb: (): string => "Reviews" };

export default ReviewsPage;
