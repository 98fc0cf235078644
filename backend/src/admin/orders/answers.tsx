import type { Answer } from "@lbl/domain/line/schemas";
import type { ReactNode } from "react";
import { CopyButton } from "../page/copy-button";

/** Each exactly as it was typed. `uncopied` are the names of pictures, which have a link instead. */
export function Answers({
  answers,
  uncopied,
}: {
  answers: Answer[];
  uncopied: string[];
}): ReactNode {
  return answers.map(({ label, value }) => (
    <div
      key={label}
      className="bg-ui-bg-subtle flex items-center justify-between gap-2 rounded px-2 py-1"
    >
      <p className="min-w-0 wrap-anywhere">
        <span className="txt-small text-ui-fg-subtle block">{label}</span>
        <bdi className="txt-large-plus whitespace-pre-wrap">{value}</bdi>
      </p>
      {!uncopied.includes(value) && <CopyButton text={value} what={label} isShort />}
    </div>
  ));
}
