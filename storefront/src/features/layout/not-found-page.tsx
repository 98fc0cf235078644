import { Link, useLocation } from "@tanstack/react-router";
import { type ReactNode, useEffect } from "react";
import { EmptyState } from "../../ui/empty-state.tsx";

export function NotFoundPage(): ReactNode {
  const path = useLocation({ select: ({ pathname }) => pathname });
  useEffect(() => {
    console.info("Page not found:", path);
  }, [path]);

  return (
    <EmptyState
      level={1}
      failed
      eyebrow="404"
      title="Oops! Page not found"
      actions={
        <>
          <Link to="/" className="button button-primary">
            Return to Home
          </Link>
          <Link to="/products" className="button button-plain">
            Browse Products
          </Link>
        </>
      }
    >
      <p>This one came off the build plate. The link may be old, or have a typo in it.</p>
    </EmptyState>
  );
}
