import type { ReactNode } from "react";
import { StoreError } from "../../api/store-error.ts";
import { Notice } from "../../ui/notice.tsx";

/** About three minutes of them. */
const MOST_TRIES = 45;

const isBusy = (error: unknown): boolean => error instanceof StoreError && error.code === "busy";

/** For a call that is safe to repeat. The waits differ, so that a crowd does not come back as one. */
export const WAIT_WHILE_BUSY = {
  retry: (failures: number, error: Error): boolean => isBusy(error) && failures < MOST_TRIES,
  retryDelay: (): number => 2000 + Math.random() * 4000,
};

/** Takes the last failure of a call that is still being tried. */
export function StillTrying({ after }: { after: Error | false | null }): ReactNode {
  return (
    isBusy(after) && (
      <Notice title="The shop is very busy">
        Please keep this page open. We keep trying for you.
      </Notice>
    )
  );
}
