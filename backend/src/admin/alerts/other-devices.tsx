import type { Device } from "@lbl/domain/alert/schemas";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { Button, clx, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { callAdmin } from "../admin-api";
import { ConfirmDialog, useShowDialog } from "../page/dialog";
import { ROW, Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { useRefreshAlerts } from "./alert-queries";
import { KIND_WORDS, LastTry, TestButton } from "./device-parts";

function DeviceRow({ device }: { device: Device }): ReactNode {
  const { id, name, kinds, added_at } = device;
  const showDialog = useShowDialog();
  const refresh = useRefreshAlerts();
  const removal = (
    <ConfirmDialog
      danger
      title={`Remove ${name}?`}
      description="It will get no more alerts, but stays logged in. If it is lost, change your password too."
      confirm="Remove"
      failure="Failed to remove the device"
      send={() => callAdmin("DELETE /admin/shop/alerts/devices/:id", { id }).then(refresh)}
    />
  );
  return (
    <li className={clx(ROW, "flex flex-wrap items-center justify-between gap-2")}>
      <div className="min-w-0 wrap-anywhere">
        <Text weight="plus">{name}</Text>
        <Text size="small" className="text-ui-fg-subtle">
          {kinds.map((kind) => KIND_WORDS[kind].title).join(", ") || "Nothing is ticked"}
        </Text>
        <Text size="small" className="text-ui-fg-subtle">
          Turned on {formatDateTime(added_at)}
        </Text>
        <LastTry device={device} />
      </div>
      <div className="flex gap-2">
        <TestButton device={device} />
        <Button variant="transparent" className={TAP_TARGET} onClick={() => showDialog(removal)}>
          Remove
        </Button>
      </div>
    </li>
  );
}

export function OtherDevices({ devices }: { devices: Device[] }): ReactNode {
  const others = devices.filter(({ is_this }) => !is_this);
  return (
    <Section title="Other devices">
      {others.length === 0 ? (
        <Text size="small" className={clx(ROW, "text-ui-fg-subtle")}>
          None yet. Open this page on each device that should get alerts.
        </Text>
      ) : (
        <ul className="divide-y">
          {others.map((device) => (
            <DeviceRow key={device.id} device={device} />
          ))}
        </ul>
      )}
    </Section>
  );
}
