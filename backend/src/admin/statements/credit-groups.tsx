import type { CreditOutcome } from "@lbl/domain/statement/schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { Badge, Button, clx, Container, Text } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { tellDone } from "../forms/outcome";
import { ROW, Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { CreditRow } from "./credit-row";
import type { Statement } from "./use-statement";

const GROUPS: { outcome: CreditOutcome; title: string; hint?: string }[] = [
  { outcome: "exact", title: "Exact" },
  { outcome: "short", title: "Short" },
  { outcome: "over", title: "Over" },
  {
    outcome: "likely",
    title: "Likely",
    hint: "No reference, but the amount and the name fit. Tick those that are right.",
  },
  { outcome: "recorded", title: "Already recorded" },
  { outcome: "unknown", title: "Unknown", hint: "These match no order, and are not stored." },
];

const AT_A_TIME = 50;

function Group({
  outcome,
  title,
  hint,
  statement,
}: (typeof GROUPS)[number] & { statement: Statement }): ReactNode {
  const [shown, setShown] = useState(AT_A_TIME);
  const lines = statement.lines.filter((line) => line.outcome === outcome);
  if (lines.length === 0) return null;
  // What can be confirmed is never out of sight.
  const visible = lines.filter((line, at) => at < shown || line.canConfirm);
  return (
    <Section title={title} aside={<Badge size="small">{lines.length}</Badge>}>
      {hint && (
        <Text size="small" className={clx(ROW, "text-ui-fg-subtle")}>
          {hint}
        </Text>
      )}
      <ul className="divide-y">
        {visible.map((line) => (
          <CreditRow key={line.index} line={line} statement={statement} />
        ))}
      </ul>
      {visible.length < lines.length && (
        <div className={ROW}>
          <Button
            variant="secondary"
            className={TAP_TARGET}
            onClick={() => setShown(shown + AT_A_TIME)}
          >
            Show more
          </Button>
        </div>
      )}
    </Section>
  );
}

const payments = (count: number): string => (count === 1 ? "1 payment" : `${count} payments`);

function ConfirmBar({ statement: { lines, confirm } }: { statement: Statement }): ReactNode {
  const ticked = lines.filter((line) => line.ticked);
  if (!lines.some((line) => line.canConfirm)) return null;
  return (
    <Container
      className={clx(
        ROW,
        "shadow-elevation-flyout sticky bottom-3 flex items-center justify-between gap-3",
      )}
    >
      <Text weight="plus" className="tabular-nums">
        {formatRand(ticked.reduce((sum, { amount }) => sum + amount, 0))}
      </Text>
      <Button
        className={TAP_TARGET}
        disabled={ticked.length === 0}
        isLoading={confirm.isPending}
        onClick={() =>
          confirm.mutate(undefined, {
            onSuccess: (count) => tellDone(`${payments(count)} confirmed`),
          })
        }
      >
        Confirm {payments(ticked.length)}
      </Button>
    </Container>
  );
}

export function CreditGroups({ statement }: { statement: Statement }): ReactNode {
  return (
    <>
      {GROUPS.map((group) => (
        <Group key={group.outcome} {...group} statement={statement} />
      ))}
      <ConfirmBar statement={statement} />
    </>
  );
}
