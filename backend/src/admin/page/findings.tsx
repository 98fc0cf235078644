import { Badge, clx, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { ROW } from "./section";

interface Props {
  title: string;
  findings: { row: string; reason: string }[];
  /** They are left out, and not just changed. */
  isLoss?: boolean;
}

/** What there is to say about the rows of a file. A long list, or one of less weight, starts folded. */
export function Findings({ title, findings, isLoss = false }: Props): ReactNode {
  if (findings.length === 0) return null;
  return (
    <details open={isLoss && findings.length <= 10}>
      <summary className={clx(ROW, "txt-compact-medium-plus cursor-pointer")}>
        {title}{" "}
        <Badge size="2xsmall" color={isLoss ? "orange" : "grey"}>
          {findings.length}
        </Badge>
      </summary>
      <ul aria-label={title} className="divide-y border-t">
        {findings.map(({ row, reason }, at) => (
          <li key={at} className={clx(ROW, "wrap-anywhere")}>
            <Text size="small" weight="plus">
              {row}
            </Text>
            <Text size="small" className="text-ui-fg-subtle">
              {reason}
            </Text>
          </li>
        ))}
      </ul>
    </details>
  );
}
