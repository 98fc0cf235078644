import { dayName } from "@lbl/domain/values/day-name";
import type { MarkKind } from "@lbl/domain/workshop/jobs";
import type { QueueJob } from "@lbl/domain/workshop/schemas";
import { Badge, Button, clx } from "@medusajs/ui";
import type { MouseEvent, ReactNode } from "react";
import { Link } from "react-router-dom";
import { Picture } from "../catalog/picture";
import { Answers } from "../orders/answers";
import { orderPage } from "../orders/order-queries";
import { ROW } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { ModelLinks } from "./model-links";
import { DropStockJob } from "./stock-job-dialogs";
import type { Marker } from "./use-mark";
import { describeGrams, describeMinutes } from "./wording";

interface Props {
  job: QueueJob;
  today: string;
  marker: Marker;
}

function MarkButtons({ job, marker }: Omit<Props, "today">): ReactNode {
  const left = job.units - job.done;
  const button = (label: string, kind: MarkKind, enabled: boolean, units = 1): ReactNode => (
    <Button
      variant={kind === "printed" && units === 1 ? "primary" : "secondary"}
      size="small"
      className={clx(TAP_TARGET, "w-full px-1")}
      disabled={!enabled}
      aria-disabled={!enabled || marker.isPending}
      onClick={({ detail: clicks }: MouseEvent) => {
        // The second half of a double tap may land after the reply, or on the row that moved up.
        if (clicks < 2 && !marker.isPending) marker.mark({ job, kind, units });
      }}
    >
      {label}
    </Button>
  );
  return (
    <div className="grid shrink-0 grid-cols-3 content-start gap-2 md:w-80">
      {button("Start", "started", left > 0 && !job.started)}
      {button("1 printed", "printed", left > 0)}
      {button("All printed", "printed", left > 1, Math.max(2, left))}
      {button("1 failed", "failed", left > 0)}
      {job.reference ? (
        button("1 on the shelf", "shelved", left > 0 && job.answers.length === 0)
      ) : (
        <DropStockJob job={job} />
      )}
      {button("Undo", "undone", job.can_undo)}
    </div>
  );
}

function Progress({ job, today }: Omit<Props, "marker">): ReactNode {
  const isDone = job.done === job.units;
  const { due, expected } = job;
  const isLate = !isDone && due !== null && due < today;
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      <span role="status" className="txt-medium-plus me-1 tabular-nums">
        {job.done} of {job.units} done
      </span>
      <Badge size="2xsmall" color={isLate ? "red" : "grey"}>
        {due
          ? `${isLate ? "Was due" : "Due"} ${due === today ? "today" : dayName(due)}`
          : "For stock"}
      </Badge>
      {!isDone && due && expected && due > today && expected > due && (
        <Badge size="2xsmall" color="orange">
          At risk: expected {dayName(expected)}
        </Badge>
      )}
      {job.started && !isDone && (
        <Badge size="2xsmall" color="blue">
          Printing
        </Badge>
      )}
      {job.failed > 0 && (
        <Badge size="2xsmall" color="orange">
          {job.failed} failed
        </Badge>
      )}
      {job.shelved > 0 && <Badge size="2xsmall">{job.shelved} from the shelf</Badge>}
    </div>
  );
}

function Title({ job, children }: { job: QueueJob; children: ReactNode }): ReactNode {
  if (!job.reference) return <div className="wrap-anywhere">{children}</div>;
  return (
    <Link to={orderPage(job.reference)} className="group wrap-anywhere">
      {children}
    </Link>
  );
}

/** Its buttons never change places, so that a thumb finds them without looking. */
export function JobRow({ job, today, marker }: Props): ReactNode {
  const each = [job.grams && describeGrams(job.grams), job.minutes && describeMinutes(job.minutes)]
    .filter(Boolean)
    .join(", ");
  return (
    <li className={clx(ROW, "flex gap-3 max-md:flex-col")}>
      <div className="flex min-w-0 grow gap-3">
        <Picture url={job.image_url} />
        <div className="flex min-w-0 grow flex-col gap-1">
          <Title job={job}>
            <span className="txt-medium-plus block">{job.title}</span>
            {job.part && (
              <span className="txt-small block">
                {job.part !== job.title && `${job.part}: `}
                {job.details}
              </span>
            )}
            <span className="txt-small text-ui-fg-subtle">
              <span className="text-ui-fg-interactive group-hover:underline">{job.reference}</span>
              {job.reference && ` · ${job.customer_name}`}
              {each && <span className="block">{each} each</span>}
            </span>
          </Title>
          <Answers answers={job.answers} uncopied={job.files.map(({ name }) => name)} />
          <Progress job={job} today={today} />
          {job.notes && (
            <p className="txt-small bg-ui-tag-orange-bg rounded px-2 py-1 wrap-anywhere whitespace-pre-line">
              {job.notes}
            </p>
          )}
          <div className="flex flex-wrap gap-x-4 empty:hidden">
            <ModelLinks files={job.files} />
          </div>
        </div>
      </div>
      <MarkButtons job={job} marker={marker} />
    </li>
  );
}
