import { useQueryErrorResetBoundary } from "@tanstack/react-query";
import { useRouter } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";

interface Props {
  error: unknown;
  title?: string;
  /** Another way on than the home page. */
  action?: ReactNode;
  /** For a failure that was not a loader's. */
  retry?: () => void;
}

export function ErrorPage({ error, title, action, retry }: Props): ReactNode {
  const router = useRouter();
  const queries = useQueryErrorResetBoundary();
  const reload = (): void => {
    queries.reset();
    void router.invalidate();
  };
  return (
    <EmptyState
      level={1}
      failed
      title={title ?? "Unexpected Application Error!"}
      actions={
        <>
          <Button onClick={retry ?? reload}>Try again</Button>
          {action ?? (
            // A full load, which also mends a page left open across an update of the shop.
            <a href="/" className="button button-plain">
              Return to Home
            </a>
          )}
        </>
      }
    >
      {error instanceof Error && <p role="alert">{error.message}</p>}
      <p>Your cart and any order that you placed are safe.</p>
    </EmptyState>
  );
}
