import { keepAmountsWhole } from "@lbl/domain/values/rand";
import { Alert, toast } from "@medusajs/ui";
import { type ReactNode, useEffect, useRef } from "react";

interface Props {
  recorded?: { message: string };
  /** What sending the form again will do. */
  next?: string;
}

export function RecordedNotice({
  recorded,
  next = "Save again to change it to what is here now.",
}: Props): ReactNode {
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!recorded) return;
    // The toast of the lost reply would say the opposite.
    toast.dismiss();
    notice.current?.scrollIntoView({ block: "center" });
  }, [recorded]);
  return (
    recorded && (
      <Alert ref={notice} variant="warning" role="alert" className="shrink-0 wrap-anywhere">
        <strong className="block font-medium">Your earlier try did go through</strong>
        {keepAmountsWhole(recorded.message)} {next}
      </Alert>
    )
  );
}
