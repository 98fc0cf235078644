import { Button, Skeleton, Text } from "@medusajs/ui";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { TAP_TARGET } from "./tap-target";

interface EmptyProps {
  title: string;
  hint?: string;
  /** What to do about it. */
  children?: ReactNode;
}

export function Empty({ title, hint, children }: EmptyProps): ReactNode {
  return (
    <div className="flex flex-col items-center gap-2 px-4 py-12 text-center">
      <Text weight="plus">{title}</Text>
      {hint && (
        <Text size="small" className="text-ui-fg-subtle">
          {hint}
        </Text>
      )}
      {children}
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  /** The title of the error state. */
  failure?: string;
  children: (data: Data) => ReactNode;
}

/** Shows a query's loading and error states. Data stays on screen when a later refresh fails. */
export function Loaded<Data>({
  query,
  failure = "This could not be loaded",
  children,
}: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.error) {
    return (
      <div role="alert">
        <Empty title={failure} hint={query.error.message}>
          <Button variant="secondary" className={TAP_TARGET} onClick={() => query.refetch()}>
            Try again
          </Button>
        </Empty>
      </div>
    );
  }
  return <Loading />;
}

export function Loading(): ReactNode {
  return (
    <div role="status" aria-label="Loading" className="flex flex-col gap-3 px-4 py-6 md:px-6">
      <Skeleton className="h-10 w-full" />
      <Skeleton className="h-10 w-full" />
      <Skeleton className="h-10 w-2/3" />
    </div>
  );
}
