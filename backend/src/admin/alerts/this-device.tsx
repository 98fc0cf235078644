import type { AlertSetUp, Device } from "@lbl/domain/alert/schemas";
import { Alert, Button, clx, StatusBadge, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { callAdmin } from "../admin-api";
import { ROW, Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { useAlertsWrite } from "./alert-queries";
import { KindTicks, LastTry, TestButton } from "./device-parts";
import { type Obstacle, type Ready, subscribe } from "./this-browser";

const OBSTACLES: Record<Obstacle, { title: string; remedy: string }> = {
  plain_http: {
    title: "Alerts need a secure address",
    remedy: "This page was opened over plain http. Open the shop at its https:// address.",
  },
  not_installed: {
    title: "Add the shop to your Home Screen first",
    remedy:
      "An iPhone or iPad gives alerts only to an app there. Then come back to this page in that app.",
  },
  unsupported: {
    title: "This browser cannot show alerts",
    remedy:
      "Use Chrome, Safari, Firefox or Edge, and not a private window. An iPhone needs iOS 16.4 or later.",
  },
  blocked: {
    title: "Notifications are blocked",
    remedy:
      "Allow them for this site in the browser's settings, or for this app in the phone's. Then come back here.",
  },
};

function Obstructed({ obstacle }: { obstacle: Obstacle }): ReactNode {
  const { title, remedy } = OBSTACLES[obstacle];
  return (
    <Alert variant="warning">
      <strong className="block font-medium">{title}</strong>
      {remedy}
    </Alert>
  );
}

function TurnedOff({ browser, publicKey }: { browser: Ready; publicKey: string }): ReactNode {
  const turnOn = useAlertsWrite(async () => {
    const subscription = await subscribe(browser, publicKey);
    await callAdmin("POST /admin/shop/alerts/devices", { body: { subscription } });
  }, "Failed to turn alerts on");
  return (
    <>
      <Text size="small" className="text-ui-fg-subtle">
        Hear of orders, payments, quotes, replies and anything that needs sorting out, also when the
        dashboard is closed. You choose which next.
      </Text>
      <Button
        className={clx(TAP_TARGET, "max-sm:w-full")}
        isLoading={turnOn.isPending}
        onClick={() => turnOn.mutate()}
      >
        Turn on alerts
      </Button>
    </>
  );
}

function TurnedOn({ browser, device }: { browser: Ready; device: Device }): ReactNode {
  const turnOff = useAlertsWrite(async () => {
    await callAdmin("DELETE /admin/shop/alerts/devices/:id", { id: device.id });
    await browser.subscription?.unsubscribe();
  }, "Failed to turn alerts off");
  return (
    <>
      <KindTicks device={device} />
      <LastTry device={device} />
      <div className="flex flex-wrap gap-2">
        <TestButton device={device} />
        <Button
          variant="transparent"
          className={TAP_TARGET}
          isLoading={turnOff.isPending}
          onClick={() => turnOff.mutate()}
        >
          Turn off
        </Button>
      </div>
    </>
  );
}

export function ThisDevice({
  browser,
  setUp,
}: {
  browser: Obstacle | Ready;
  setUp: AlertSetUp;
}): ReactNode {
  const isSubscribed = typeof browser !== "string" && browser.subscription !== null;
  const device = isSubscribed ? setUp.devices.find(({ is_this }) => is_this) : undefined;
  const badge = (
    <StatusBadge color={device ? "green" : "grey"}>{device ? "On" : "Off"}</StatusBadge>
  );
  return (
    <Section title="This device" aside={badge}>
      <div className={clx(ROW, "flex flex-col gap-3")}>
        {typeof browser === "string" ? (
          <Obstructed obstacle={browser} />
        ) : device ? (
          <TurnedOn browser={browser} device={device} />
        ) : (
          <TurnedOff browser={browser} publicKey={setUp.public_key} />
        )}
      </div>
    </Section>
  );
}
