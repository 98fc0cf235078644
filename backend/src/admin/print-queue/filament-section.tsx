import type { FilamentGroup, PrintQueue } from "@lbl/domain/workshop/schemas";
import { Badge, clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Swatch } from "../colors/swatch";
import { AddSpool } from "../filament/add-spool";
import { ROW, Section } from "../page/section";
import { JobRow } from "./job-row";
import type { Marker } from "./use-mark";
import { describeGrams, describeLeft, filamentName } from "./wording";

interface Props {
  group: FilamentGroup;
  queue: PrintQueue;
  marker: Marker;
}

export function FilamentSection({ group, queue, marker }: Props): ReactNode {
  const { color, material, grams_on_hand, grams_short } = group;
  const aside = color && (
    <span className="me-auto flex items-center gap-3">
      <Swatch color={color} />
      {queue.colors_out.includes(color) && (
        <Badge size="2xsmall" color="red">
          Out of filament
        </Badge>
      )}
    </span>
  );
  return (
    <Section title={filamentName(group)} aside={aside}>
      <p className={clx(ROW, "txt-small text-ui-fg-subtle bg-ui-bg-subtle")}>
        {describeLeft(group)}
        {grams_on_hand !== null && ` · ${describeGrams(grams_on_hand)} on hand`}
      </p>
      {color && grams_short > 0 && (
        <div
          className={clx(
            ROW,
            "txt-small bg-ui-tag-orange-bg flex items-center justify-between gap-3",
          )}
        >
          The queue needs {describeGrams(grams_short)} more than you have.
          <AddSpool material={material} color={color} />
        </div>
      )}
      <ul className="divide-y">
        {group.jobs.map((job) => (
          <JobRow key={job.id} job={job} today={queue.date} marker={marker} />
        ))}
      </ul>
    </Section>
  );
}
