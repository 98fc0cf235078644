import { ALERT_KINDS, type AlertKind } from "@lbl/domain/alert/alert";
import type { Device } from "@lbl/domain/alert/schemas";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { Button, Checkbox, clx, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { callAdmin } from "../admin-api";
import { TAP_TARGET } from "../page/tap-target";
import { useAlertsWrite } from "./alert-queries";
import { sendTest } from "./send-test";

export const KIND_WORDS: Record<AlertKind, { title: string; hint: string }> = {
  order: { title: "New orders", hint: "From the website, or an accepted quotation." },
  payment: { title: "Payments", hint: "Through PayFast. Your bank tells you of transfers." },
  quote: { title: "Quotes", hint: "A new request, or an answer to your quotation." },
  reply: { title: "Replies", hint: "A WhatsApp message, or details given for an order." },
  trouble: { title: "Things to sort out", hint: "Money, parcels, failed messages and backups." },
};

export function KindTicks({ device: { id, kinds } }: { device: Device }): ReactNode {
  const save = useAlertsWrite(
    (ticked: AlertKind[]) =>
      callAdmin("POST /admin/shop/alerts/devices/:id", { id, body: { kinds: ticked } }),
    "Failed to save your choice",
  );
  const shown = save.isPending ? save.variables : kinds;
  const tick = (kind: AlertKind, isOn: boolean): void =>
    save.mutate(isOn ? [...shown, kind] : shown.filter((other) => other !== kind));
  return (
    <fieldset>
      <legend className="txt-compact-small-plus pb-1">Alert me to</legend>
      {ALERT_KINDS.map((kind) => (
        <label key={kind} className="flex cursor-pointer items-center gap-3 py-2">
          <Checkbox
            checked={shown.includes(kind)}
            onCheckedChange={(state) => tick(kind, state === true)}
          />
          <span className="txt-small">
            {KIND_WORDS[kind].title}
            <span className="text-ui-fg-subtle block">{KIND_WORDS[kind].hint}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export function LastTry({ device: { tried_at, failure } }: { device: Device }): ReactNode {
  if (!tried_at) return null;
  const when = formatDateTime(tried_at);
  return (
    <Text size="small" className={failure ? "text-ui-fg-error" : "text-ui-fg-subtle"}>
      {failure
        ? `The alert of ${when} failed: ${failure} If a test fails too, turn its alerts off and on again.`
        : `Last alert sent ${when}`}
    </Text>
  );
}

export function TestButton({ device }: { device: Device }): ReactNode {
  const test = useAlertsWrite(() => sendTest(device), "The test did not get through");
  return (
    <Button
      variant="secondary"
      className={clx(TAP_TARGET, "shrink-0")}
      isLoading={test.isPending}
      onClick={() => test.mutate()}
    >
      Send a test
    </Button>
  );
}
