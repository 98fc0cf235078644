import { urlOf } from "@lbl/domain/api/calls";
import {
  MAX_SHEET_BYTES,
  SHEET_TOO_LARGE,
  type SheetPreview,
} from "@lbl/domain/catalog/sheet-schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { Alert, Button, clx, Text } from "@medusajs/ui";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { callAdmin } from "../admin-api";
import { FileButton } from "../forms/file-button";
import { tellDone } from "../forms/outcome";
import { newId } from "../forms/use-once";
import { ExportRow } from "../page/export-row";
import { Findings } from "../page/findings";
import { ROW, Section } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { useCatalogRefresh } from "./catalog-queries";

const HOW =
  "To change many prices or counts at once: export the products, change the Price and Stock columns, save as CSV, and choose that file. A cell that you leave alone changes nothing, whatever has sold since.";

type Change = SheetPreview["changes"][number];

const counted = ({ length }: Change[]): string => (length === 1 ? "1 change" : `${length} changes`);

function describe({ field, from, to }: Change): string {
  if (field === "price") return `${formatRand(from)} → ${formatRand(to)}`;
  return `Stock ${from ?? "not counted"} → ${to ?? "not counted"}`;
}

export function SpreadsheetSection(): ReactNode {
  const [sheet, setSheet] = useState<SheetPreview & { request_id: string; isSaved?: true }>();
  const refresh = useCatalogRefresh();
  // A product at a time, so that each that is saved leaves the list, and a lost reply costs only that one.
  const confirm = useMutation({
    networkMode: "always",
    async mutationFn({ request_id, changes }: NonNullable<typeof sheet>) {
      const made: Change[] = [];
      for (const id of new Set(changes.map(({ product_id }) => product_id))) {
        const own = changes.filter(({ product_id }) => product_id === id);
        const answer = await callAdmin("POST /admin/shop/spreadsheet", {
          body: { request_id, changes: own },
        });
        made.push(...answer.changes);
        setSheet(
          (now) =>
            now && {
              ...now,
              changes: now.changes.filter((change) => !own.includes(change)),
              problems: [...now.problems, ...answer.problems],
              isSaved: true,
            },
        );
      }
      if (made.length > 0) tellDone(`${counted(made)} saved`);
    },
    onSettled: refresh,
  });
  const open = useMutation({
    networkMode: "always",
    async mutationFn(file: File) {
      setSheet(undefined);
      confirm.reset();
      if (file.size > MAX_SHEET_BYTES) throw new Error(SHEET_TOO_LARGE);
      const preview = await callAdmin("POST /admin/shop/spreadsheet/preview", { body: { file } });
      setSheet({ ...preview, request_id: newId() });
    },
  });
  const error = open.error ?? confirm.error;
  return (
    <Section title="Prices and counts in a spreadsheet">
      <Text size="small" className={clx(ROW, "text-ui-fg-subtle")}>
        {HOW}
      </Text>
      <ExportRow
        addressOf={(style) => urlOf("GET /admin/shop/spreadsheet", { query: { style } })}
      />
      <div className={ROW}>
        <FileButton
          variant="secondary"
          isLoading={open.isPending}
          disabled={confirm.isPending}
          onPick={([file]) => open.mutate(file)}
        >
          Choose the changed file
        </FileButton>
      </div>
      {sheet && <Findings isLoss title="Left out" findings={sheet.problems} />}
      {sheet?.changes.length === 0 && !sheet.isSaved && (
        <Text size="small" role="status" className={ROW}>
          No price or count in this file differs from the shop's.
        </Text>
      )}
      {sheet && sheet.changes.length > 0 && (
        <ul aria-label="Changes" className="divide-y">
          {sheet.changes.map((change) => (
            <li
              key={`${change.variant_id} ${change.color} ${change.field}`}
              className={clx(ROW, "txt-compact-small flex flex-wrap justify-between gap-x-3")}
            >
              <span className="wrap-anywhere">{change.title}</span>
              <span className="font-medium tabular-nums">{describe(change)}</span>
            </li>
          ))}
        </ul>
      )}
      {error && (
        <div className={ROW}>
          <Alert variant="error" role="alert" className="wrap-anywhere">
            {error.message}
          </Alert>
        </div>
      )}
      {sheet && sheet.changes.length > 0 && (
        <div className={ROW}>
          <Button
            className={clx(TAP_TARGET, "max-md:w-full")}
            isLoading={confirm.isPending}
            onClick={() => confirm.mutate(sheet)}
          >
            Save {counted(sheet.changes)}
          </Button>
        </div>
      )}
    </Section>
  );
}
