import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";

interface Props {
  /** Money may be on its way that the shop has not seen yet, so the button asks first. */
  mayHavePaid: boolean;
  restoresCart: boolean;
  busy: boolean;
  onCancel: () => void;
}

export function CancelButton({ mayHavePaid, restoresCart, busy, onCancel }: Props): ReactNode {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <Button look="plain" busy={busy} onClick={mayHavePaid ? () => setAsking(true) : onCancel}>
        {restoresCart ? "Cancel order and restore my cart" : "Cancel order"}
      </Button>
      {asking && (
        <Dialog title="Cancel this order?" onClose={close}>
          <p className="text-muted">
            If you have already paid, keep it: a payment can take a few days to reach us.
          </p>
          <div className="mt-5 grid gap-3 sm:grid-cols-2">
            <Button look="plain" onClick={close}>
              Keep my order
            </Button>
            <Button
              onClick={() => {
                close();
                onCancel();
              }}
            >
              Yes, cancel it
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
