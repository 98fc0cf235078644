import { Link, useRouter } from "@tanstack/react-router";
import type { MouseEvent, ReactNode } from "react";
import { EmptyState } from "../../ui/empty-state.tsx";

/** A link from an e-mail opens in a tab with nothing to go back to, so it then leads to the shop. */
function GoBack(): ReactNode {
  const { history } = useRouter();
  const goBack = (event: MouseEvent): void => {
    if (window.history.length < 2) return;
    event.preventDefault();
    history.back();
  };
  return (
    <Link to="/products" className="button button-plain" onClick={goBack}>
      Go Back
    </Link>
  );
}

export function PrintNotFound(): ReactNode {
  return (
    <EmptyState level={1} title="Product Not Found" actions={<GoBack />}>
      <p>This custom print is no longer offered, or the end of its link was cut off.</p>
    </EmptyState>
  );
}

export function PrintIdMissing(): ReactNode {
  return (
    <EmptyState level={1} title="Product ID is required" actions={<GoBack />}>
      <p>Open the whole link that we sent you.</p>
    </EmptyState>
  );
}
