import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { EmptyState } from "../../ui/empty-state.tsx";
import { ErrorPage } from "../layout/error-page.tsx";

const back = (
  <Link to="/products" activeOptions={{ exact: true }} className="button button-plain">
    Return to Products
  </Link>
);

export function ProductNotFound(): ReactNode {
  return (
    <EmptyState level={1} title="Product Not Found" actions={back}>
      <p>We no longer sell this one, or the link has a typo in it.</p>
    </EmptyState>
  );
}

export function ProductFailed({ error }: { error: unknown }): ReactNode {
  return (
    <ErrorPage
      error={error}
      title="Failed to load product. Please try again later."
      action={back}
    />
  );
}
