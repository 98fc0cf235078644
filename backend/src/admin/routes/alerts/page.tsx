import { Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useAlertSetUp, useThisBrowser } from "../../alerts/alert-queries";
import { InstallHint } from "../../alerts/install-hint";
import { OtherDevices } from "../../alerts/other-devices";
import { ThisDevice } from "../../alerts/this-device";
import { Loaded } from "../../page/loaded";
import { PageHeading } from "../../page/page-heading";

const AlertsPage = (): ReactNode => {
  const thisBrowser = useThisBrowser();
  return (
    <div className="mx-auto flex w-full max-w-3xl flex-col gap-3">
      <Container className="p-0">
        <PageHeading
          title="Alerts"
          hint="They name no customer, and stop when you log out or change your password."
        />
      </Container>
      <Loaded query={useAlertSetUp()}>
        {(setUp) => (
          <>
            <Loaded query={thisBrowser} failure="This browser could not be set up for alerts">
              {(browser) => <ThisDevice browser={browser} setUp={setUp} />}
            </Loaded>
            <InstallHint />
            <OtherDevices devices={setUp.devices} />
          </>
        )}
      </Loaded>
    </div>
  );
};

export default AlertsPage;
