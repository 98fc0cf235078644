import { Button } from "@medusajs/ui";
import type { ComponentType, ReactNode } from "react";
import { useRouteError } from "react-router-dom";
import { Empty } from "../page/loaded";
import { TAP_TARGET } from "../page/tap-target";

/**
 * When a page's script does not come, Medusa reloads once. A second failure ends here, as a TypeError.
 * Only another reload asks for the script again, and an installed app may have no button for that.
 */
export function PageFailure({ Otherwise }: { Otherwise: ComponentType }): ReactNode {
  if (!(useRouteError() instanceof TypeError)) return <Otherwise />;
  return (
    <div role="alert">
      <Empty title="This page could not be opened" hint="Check your connection and try again.">
        <Button variant="secondary" className={TAP_TARGET} onClick={() => location.reload()}>
          Try again
        </Button>
      </Empty>
    </div>
  );
}
