import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { EmptyState } from "../../ui/empty-state.tsx";
import { ErrorPage } from "../layout/error-page.tsx";

export function OrderNotFound(): ReactNode {
  return (
    <EmptyState
      level={1}
      title="Order Not Found"
      actions={
        <Link to="/track" activeOptions={{ exact: true }} className="button button-primary">
          Try another reference
        </Link>
      }
    >
      <p>{"The order you're looking for doesn't exist or has been removed."}</p>
    </EmptyState>
  );
}

export function OrderFailed({ error, retry }: { error: unknown; retry?: () => void }): ReactNode {
  return <ErrorPage error={error} title="Failed to load order details" retry={retry} />;
}
