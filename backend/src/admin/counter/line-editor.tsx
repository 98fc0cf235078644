import type { CounterOffer } from "@lbl/domain/counter/schemas";
import { describeAnswers, describeChoice, describeLine } from "@lbl/domain/line/choice";
import { lineCents } from "@lbl/domain/line/line";
import { LIMITS } from "@lbl/domain/values/limits";
import { formatCents, formatRand } from "@lbl/domain/values/rand";
import { clx, Text } from "@medusajs/ui";
import type { Dispatch, ReactNode, SetStateAction } from "react";
import { AsideButton } from "../page/aside-button";
import { ROW, Section } from "../page/section";
import { Stepper } from "../page/stepper";
import { blankLine, type DraftLine, withLine } from "./draft-line";
import { LineDialog } from "./line-dialog";

interface Props {
  offers: CounterOffer[];
  materials?: string[];
  lines: DraftLine[];
  onChange: Dispatch<SetStateAction<DraftLine[]>>;
  /** The sums, below the lines. */
  children: ReactNode;
}

/** The lines of an order or a quotation that is being entered or edited. */
export function LineEditor({ offers, materials, lines, onChange, children }: Props): ReactNode {
  const save = (line: DraftLine): void => onChange((earlier) => withLine(earlier, line));
  const inWords = (
    <AsideButton dialog={<LineDialog line={blankLine()} materials={materials} onSave={save} />}>
      Add a line
    </AsideButton>
  );
  return (
    <Section title="Items" aside={inWords}>
      {lines.length === 0 && (
        <Text size="small" className={clx(ROW, "text-ui-fg-subtle")}>
          Tap a product to add it.
        </Text>
      )}
      <ul className="divide-y empty:hidden">
        {lines.map((line) => {
          const offer = offers.find(({ variant_id }) => variant_id === line.variant_id);
          const name = describeLine(line);
          return (
            <li key={line.key} className={clx(ROW, "flex flex-col gap-1")}>
              <div className="txt-medium-plus flex justify-between gap-3">
                <span className="wrap-anywhere">{line.title}</span>
                <span className="whitespace-nowrap tabular-nums">
                  {formatCents(lineCents(line))}
                </span>
              </div>
              <div className="flex items-center gap-3">
                <Stepper
                  label={name}
                  value={line.quantity}
                  most={LIMITS.lineQuantity}
                  onChange={(quantity) => save({ ...line, quantity })}
                />
                <span className="txt-small text-ui-fg-subtle min-w-0 grow">
                  {[describeChoice(line.choice), ...describeAnswers(line.choice)].map((words) => (
                    <span key={words} className="block wrap-anywhere">
                      {words}
                    </span>
                  ))}
                  {formatRand(line.unit_price)} each
                </span>
                <AsideButton
                  label={`Change ${name}`}
                  dialog={<LineDialog {...{ line, offer, materials }} onSave={save} />}
                >
                  Change
                </AsideButton>
              </div>
            </li>
          );
        })}
      </ul>
      {children}
    </Section>
  );
}
