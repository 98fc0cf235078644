import { type ComponentType, lazy, type ReactNode, Suspense } from "react";

/** A part of a page whose script is fetched only when it is first shown. If that fails, `instead` shows. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  instead: ReactNode,
): ComponentType<Props> {
  const Part = lazy<ComponentType<Props>>(async () => ({
    default: await load().catch(() => () => instead),
  }));
  return (props) => (
    <Suspense>
      <Part {...props} />
    </Suspense>
  );
}
