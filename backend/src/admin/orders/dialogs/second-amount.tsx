import { Checkbox, clx, Label } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { RecordedNotice } from "../../forms/recorded-notice";
import { TAP_TARGET } from "../../page/tap-target";

/**
 * Money that an earlier try has recorded cannot be changed by sending the form again, only added to.
 * That takes a tick, or the second tap of a double tap would do it.
 */
export function useSecondAmount(
  recorded: { message: string } | undefined,
  wording: { next: string; tick: string },
): { isHeldBack: boolean; notice: ReactNode } {
  const [tickedFor, setTickedFor] = useState<object>();
  const isHeldBack = recorded !== undefined && tickedFor !== recorded;
  const notice = recorded && (
    <>
      <RecordedNotice recorded={recorded} next={wording.next} />
      <Label className={clx(TAP_TARGET, "flex items-center gap-3")}>
        <Checkbox
          checked={!isHeldBack}
          onCheckedChange={(ticked) => setTickedFor(ticked === true ? recorded : undefined)}
        />
        {wording.tick}
      </Label>
    </>
  );
  return { isHeldBack, notice };
}
