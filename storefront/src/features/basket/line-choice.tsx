import { NO_RETURN } from "@lbl/domain/catalog/questions";
import { colorsOf, describeChoice, type ShownChoice } from "@lbl/domain/line/choice";
import type { Answer } from "@lbl/domain/line/schemas";
import type { ReactNode } from "react";
import { Swatch } from "../../ui/swatch.tsx";

/** Each exactly as it was typed, and kept apart from the words around it if it runs right to left. */
export function Answers({ answers }: { answers: Answer[] }): ReactNode {
  return answers.map(({ label, value }) => (
    <p key={label} className="wrap-anywhere">
      {`${label}: `}
      <bdi className="font-semibold whitespace-pre-wrap text-ink">{value}</bdi>
    </p>
  ));
}

export function LineChoice({ choice }: { choice: ShownChoice }): ReactNode {
  const colors = describeChoice(choice);
  const { answers = [] } = choice;
  return (
    <div className="py-0.5 text-sm text-muted empty:hidden">
      {colors && (
        <p>
          {colorsOf(choice).map((name) => (
            <Swatch
              key={name}
              color={name}
              className="mr-1 inline-block size-3.5 align-[-0.125rem]"
            />
          ))}
          <span className="ml-0.5">{colors}</span>
        </p>
      )}
      <Answers answers={answers} />
      {answers.length > 0 && <p className="text-xs">{NO_RETURN}</p>}
    </div>
  );
}
