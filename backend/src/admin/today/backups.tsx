import { type BackupState, describeCheck } from "@lbl/domain/platform/backups";
import { formatDateTime } from "@lbl/domain/values/calendar";
import { Alert } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Section } from "../page/section";
import { ToDo } from "./to-do";

export function BackupAlerts({ troubles }: BackupState): ReactNode {
  return troubles.map(({ step, title, detail }) => (
    <Alert key={step} variant="error" className="wrap-anywhere">
      <strong>{title}</strong> {detail} On the shop's server, <code>lbl-shop doctor</code> says what
      to fix.
    </Alert>
  ));
}

function describeCopy(copy: BackupState["copy"]): string {
  if (!copy) return "None is set up, so the backups would be lost with the server.";
  return copy.made_at
    ? `Encrypted, from ${formatDateTime(copy.made_at)}.`
    : "None has been made yet.";
}

/** Until the first backup there is nothing to tell. */
export function BackupsSection({ made_at, copy, check }: BackupState): ReactNode {
  if (!made_at) return null;
  return (
    <Section title="Backups">
      <ul className="divide-y">
        <ToDo title="Last backup" detail={`Made ${formatDateTime(made_at)}.`} />
        <ToDo title="Off-site copy" detail={describeCopy(copy)} />
        <ToDo
          title="Weekly check"
          detail={
            check ? describeCheck(check) : "None has passed yet. One follows tonight's backup."
          }
        />
      </ul>
    </Section>
  );
}
