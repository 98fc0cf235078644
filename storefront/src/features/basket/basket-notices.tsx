import type { ReactNode } from "react";
import { useStored } from "../../browser/stored.ts";
import { Notice } from "../../ui/notice.tsx";
import { storedChanges } from "./fresh-basket.ts";

export function BasketNotices({ unchecked }: { unchecked?: boolean }): ReactNode {
  const changes = useStored(storedChanges);
  return (
    <>
      {changes.length > 0 && (
        <Notice tone="warn" title="Your cart has changed" className="my-4">
          <ul className="space-y-1">
            {changes.map((change) => (
              <li key={change}>{change}</li>
            ))}
          </ul>
          <button
            className="mt-1 py-1.5 font-bold underline"
            onClick={() => {
              storedChanges.set([]);
            }}
          >
            Got it
          </button>
        </Notice>
      )}
      {unchecked && (
        <Notice className="my-4">
          We could not check prices and stock just now. You will see the final total before you
          order.
        </Notice>
      )}
    </>
  );
}
