import { keepAmountsWhole } from "@lbl/domain/values/rand";
import { Button, clx, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { ROW } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";

interface Props {
  title: ReactNode;
  detail: string;
  /** The next action. */
  children?: ReactNode;
}

export function ToDo({ title, detail, children }: Props): ReactNode {
  return (
    <li className={clx(ROW, "flex items-center justify-between gap-3")}>
      <div className="min-w-0 wrap-anywhere">
        <Text weight="plus">{title}</Text>
        <Text size="small" className="text-ui-fg-subtle">
          {keepAmountsWhole(detail)}
        </Text>
      </div>
      <div className="flex shrink-0 flex-col items-end gap-2">{children}</div>
    </li>
  );
}

export function GoTo({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Button asChild variant="secondary" className={TAP_TARGET}>
      <Link to={to}>{children}</Link>
    </Button>
  );
}
