import {
  type Match,
  MAX_STATEMENT_BYTES,
  MOST_MATCHES,
  type PreviewedCredit,
  STATEMENT_TOO_LARGE,
  type StatementPreview,
} from "@lbl/domain/statement/schemas";
import { useMutation, type UseMutationResult } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { callAdmin } from "../admin-api";
import { keptCopy } from "../forms/file-button";
import { ExplainedInForm, useOnce } from "../forms/use-once";
import { useOrdersWrite } from "../orders/order-queries";

/** A credit as the page shows it. */
export interface ShownCredit extends PreviewedCredit {
  index: number;
  canConfirm: boolean;
  ticked: boolean;
}

/** The statement stays in the browser, and goes to the shop with each request. */
interface OpenStatement extends StatementPreview {
  file: File;
  /** Orders that the owner has chosen for credits. */
  chosen: Match[];
  /** Ticks that the owner has changed. */
  ticks: Record<number, boolean>;
}

export interface Statement {
  name: string | undefined;
  lines: ShownCredit[];
  open: UseMutationResult<void, Error, File>;
  confirm: UseMutationResult<number, Error, void>;
  tick: (index: number, ticked: boolean) => void;
  choose: (match: Match) => Promise<void>;
}

function send(
  action: "preview" | "confirm",
  file: File,
  matches: Match[],
  request_id?: string,
): Promise<StatementPreview> {
  return callAdmin(`POST /admin/shop/statements/${action}`, {
    body: { request_id, matches: matches.length > 0 ? JSON.stringify(matches) : undefined, file },
  });
}

/** Only a credit that names its order, and raises no doubt, starts ticked. */
function linesOf({ credits, ticks }: OpenStatement): ShownCredit[] {
  return credits.map((credit, index) => {
    const { outcome, order, confirms_mark, warning } = credit;
    const canConfirm = order !== null && (outcome !== "recorded" || confirms_mark);
    const ticked = canConfirm && (ticks[index] ?? (outcome !== "likely" && !warning));
    return { ...credit, index, canConfirm, ticked };
  });
}

export function useStatement(): Statement {
  const [statement, setStatement] = useState<OpenStatement>();
  const once = useOnce<StatementPreview, Match[]>();
  const confirmed = useRef<{ file: File; matches: Match[] }>(undefined);
  const lines = statement ? linesOf(statement) : [];

  const open = useMutation({
    networkMode: "always",
    async mutationFn(picked: File) {
      setStatement(undefined);
      // Said before the data is spent on sending it.
      if (picked.size > MAX_STATEMENT_BYTES) throw new Error(STATEMENT_TOO_LARGE);
      const file = await keptCopy(picked);
      setStatement({ ...(await send("preview", file, [])), file, chosen: [], ticks: {} });
    },
  });

  /** Shows what an earlier try has confirmed, and keeps the choices for the other credits. */
  async function showConfirmed(shown: OpenStatement): Promise<void> {
    const taken = confirmed.current?.file === shown.file ? confirmed.current.matches : [];
    const free = shown.chosen.filter(({ index }) => taken.every((match) => match.index !== index));
    const chosen = [...taken, ...free].slice(0, MOST_MATCHES);
    setStatement({ ...shown, ...(await send("preview", shown.file, chosen)), chosen });
  }

  const confirm = useOrdersWrite<void, number>(async () => {
    if (!statement) return 0;
    // Earlier choices go along, so that a second credit like one of them is counted as the second.
    const earlier = statement.chosen.filter(({ index }) => !lines[index]?.canConfirm);
    const ticked = lines.flatMap(({ index, ticked, order }) =>
      ticked && order ? { index, reference: order.reference } : [],
    );
    const matches = [...earlier, ...ticked].slice(0, MOST_MATCHES);
    const chosen = statement.chosen.filter(({ index }) =>
      matches.some((match) => match.index === index),
    );
    const post = async (request_id: string): Promise<StatementPreview> => {
      const preview = await send("confirm", statement.file, matches, request_id);
      confirmed.current = { file: statement.file, matches };
      return preview;
    };
    try {
      setStatement({ ...statement, ...(await once.send(post, matches)), chosen });
    } catch (error) {
      if (error instanceof ExplainedInForm) await showConfirmed(statement);
      throw error;
    }
    return matches.length - earlier.length;
  }, "Not everything was confirmed. It is safe to confirm again.");

  return {
    name: statement?.file.name,
    lines,
    open,
    confirm,
    tick: (index, ticked) =>
      setStatement((now) => now && { ...now, ticks: { ...now.ticks, [index]: ticked } }),
    async choose(match) {
      if (!statement) return;
      const chosen = [match, ...statement.chosen.filter(({ index }) => index !== match.index)];
      const { [match.index]: _dropped, ...ticks } = statement.ticks;
      setStatement({
        ...statement,
        ...(await send("preview", statement.file, chosen)),
        chosen,
        ticks,
      });
    },
  };
}
