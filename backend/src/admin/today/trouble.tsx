import type { Today } from "@lbl/domain/today/schemas";
import { Badge, Button, clx } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { AcceptNoticeDialog, DismissNoticeDialog } from "../orders/dialogs/notice-dialogs";
import { orderPage } from "../orders/order-queries";
import { useShowDialog } from "../page/dialog";
import { Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { GoTo, ToDo } from "./to-do";

const SHOWN_AT_FIRST = 5;

interface ListProps {
  title: string;
  tone: "red" | "orange";
  rows: ReactNode[];
}

/** Shows nothing when there is nothing to do, and the first few rows when there is a lot. */
export function TroubleList({ title, tone, rows }: ListProps): ReactNode {
  const [all, setAll] = useState(false);
  if (rows.length === 0) return null;
  const badge = (
    <Badge size="xsmall" color={tone}>
      {rows.length}
    </Badge>
  );
  return (
    <Section title={title} aside={badge}>
      <ul className="divide-y">{all ? rows : rows.slice(0, SHOWN_AT_FIRST)}</ul>
      {!all && rows.length > SHOWN_AT_FIRST && (
        <Button
          variant="transparent"
          className={clx(TAP_TARGET, "text-ui-fg-interactive w-full rounded-t-none py-3")}
          onClick={() => setAll(true)}
        >
          Show all {rows.length}
        </Button>
      )}
    </Section>
  );
}

export function MoneyToSortOut({ concerns }: Pick<Today, "concerns">): ReactNode {
  const show = useShowDialog();
  const rows = concerns.map(({ kind, reference, notice_id, message }) => (
    <ToDo key={notice_id ?? `${reference} ${kind}`} title={reference ?? "PayFast"} detail={message}>
      {notice_id && kind === "notice_unknown_sender" ? (
        <Button
          variant="secondary"
          className={TAP_TARGET}
          onClick={() => show(<AcceptNoticeDialog id={notice_id} message={message} />)}
        >
          Accept
        </Button>
      ) : (
        reference && <GoTo to={orderPage(reference)}>Sort out</GoTo>
      )}
      {notice_id && (
        <Button
          variant="secondary"
          className={TAP_TARGET}
          onClick={() => show(<DismissNoticeDialog id={notice_id} message={message} />)}
        >
          Dismiss
        </Button>
      )}
    </ToDo>
  ));
  return <TroubleList title="Money to sort out" tone="red" rows={rows} />;
}
