import { Button } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useOrdersWrite } from "../orders/order-queries";
import { TAP_TARGET } from "../page/tap-target";
import { tellDone } from "./outcome";
import { useOnce } from "./use-once";

interface Props {
  label: string;
  post: (request_id: string) => Promise<unknown>;
  done: string;
  failed: string;
  children: ReactNode;
}

/** A write that adds something each time, so a double tap, or a tap after a lost reply, counts once. */
export function OneTapButton({ label, post, done, failed, children }: Props): ReactNode {
  const { send } = useOnce();
  const { mutate, isPending } = useOrdersWrite(() => send(post).then(() => tellDone(done)), failed);
  return (
    <Button
      variant="secondary"
      size="small"
      aria-label={label}
      aria-disabled={isPending}
      className={`${TAP_TARGET} shrink-0`}
      onClick={({ detail: clicks }) => clicks < 2 && !isPending && mutate(undefined)}
    >
      {children}
    </Button>
  );
}
