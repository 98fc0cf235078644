import { type ComponentType, lazy, type ReactNode, Suspense, useState } from "react";

/**
 * A part of a page whose script is fetched only when it is first shown. If that fails, `instead`
 * shows, and it is asked for again when it is next shown.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  instead: ReactNode,
): ComponentType<Props> {
  const ask = (): ComponentType<Props> =>
    lazy<ComponentType<Props>>(async () => ({
      default: await load().catch(() => {
        latest = ask();
        return () => instead;
      }),
    }));
  let latest = ask();
  return function OnDemand(props) {
    const [Part] = useState(() => latest);
    return (
      <Suspense>
        <Part {...props} />
      </Suspense>
    );
  };
}
