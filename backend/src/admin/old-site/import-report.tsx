import { describeOrders, describeTally } from "@lbl/domain/old-site/report";
import { type Finding, type Import, TABLE_NAMES } from "@lbl/domain/old-site/schemas";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { Alert, clx, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Findings } from "../page/findings";
import { ROW, Section } from "../page/section";

const named = ({ table, row, reason }: Finding): Omit<Finding, "table"> => ({
  row: row || table,
  reason,
});

function titleOf({ state, dry_run, created_at }: Import): string {
  if (state === "running") return dry_run ? "Checking the files" : "Moving in";
  if (state === "failed") return "It did not finish";
  return dry_run ? "What will come" : `Moved in, ${formatDateTime(created_at)}`;
}

function Progress({ run: { progress, dry_run } }: { run: Import }): ReactNode {
  return (
    <div className={clx(ROW, "flex flex-col gap-2")}>
      <progress
        aria-label="Progress"
        className="w-full"
        value={progress.done}
        max={progress.total}
      />
      <Text size="small" className="text-ui-fg-subtle">
        {progress.done} of {progress.total}.{" "}
        {dry_run ? "Nothing is changed yet." : "The shop stays open, and you may leave this page."}
      </Text>
    </div>
  );
}

export function ImportReport({ run, children }: { run: Import; children?: ReactNode }): ReactNode {
  const { state, dry_run, pictures } = run;
  const orders = describeOrders(run);
  const rows = [
    ...run.tables.map((tally) => [TABLE_NAMES[tally.table], describeTally(tally)]),
    ...(orders ? [["New orders", orders]] : []),
    ...(pictures > 0 ? [["Pictures", `${pictures} ${dry_run ? "to copy" : "copied"}`]] : []),
  ];
  return (
    <Section title={titleOf(run)}>
      {state === "running" && <Progress run={run} />}
      {run.failure && (
        <div className={ROW}>
          <Alert variant="error" role="alert">
            {run.failure}
          </Alert>
        </div>
      )}
      {rows.length > 0 && (
        <dl
          className={clx(
            ROW,
            "txt-compact-small grid grid-cols-2 gap-x-3 gap-y-2 md:grid-cols-[14rem_1fr]",
          )}
        >
          {rows.map(([name, figures]) => (
            <div key={name} className="contents">
              <dt className="text-ui-fg-subtle">{name}</dt>
              <dd>{figures}</dd>
            </div>
          ))}
        </dl>
      )}
      {state !== "running" && (
        <>
          <Findings
            isLoss
            title={dry_run ? "Will stay behind" : "Left behind"}
            findings={run.rejected.map(named)}
          />
          <Findings title="Adjusted" findings={run.adjusted.map(named)} />
        </>
      )}
      {children}
    </Section>
  );
}
