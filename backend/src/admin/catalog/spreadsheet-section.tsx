import { urlOf } from "@lbl/domain/api/calls";
import { MAX_SHEET_BYTES, SHEET_TOO_LARGE } from "@lbl/domain/catalog/sheet-schemas";
import { Alert, clx, Text } from "@medusajs/ui";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { callAdmin } from "../admin-api";
import { FileButton } from "../forms/file-button";
import { ExportRow } from "../page/export-row";
import { ROW, Section } from "../page/section";
import { ChangeList } from "./change-list";

const HOW =
  "To change many prices or counts at once: export the products, change the Price and Stock columns, save as CSV, and choose that file. A cell that you leave alone changes nothing, whatever has sold since.";

export function SpreadsheetSection(): ReactNode {
  const open = useMutation({
    networkMode: "always",
    mutationFn(file: File) {
      if (file.size > MAX_SHEET_BYTES) throw new Error(SHEET_TOO_LARGE);
      return callAdmin("POST /admin/shop/spreadsheet/preview", { body: { file } });
    },
  });
  return (
    <Section title="Prices and counts in a spreadsheet">
      <Text size="small" className={clx(ROW, "text-ui-fg-subtle")}>
        {HOW}
      </Text>
      <ExportRow
        addressOf={(style) => urlOf("GET /admin/shop/spreadsheet", { query: { style } })}
      />
      <div className={clx(ROW, "flex flex-col items-start gap-3")}>
        <FileButton
          variant="secondary"
          isLoading={open.isPending}
          onPick={([file]) => open.mutate(file)}
        >
          Choose the changed file
        </FileButton>
        {open.error && (
          <Alert variant="error" role="alert" className="wrap-anywhere">
            {open.error.message}
          </Alert>
        )}
      </div>
      {open.data && <ChangeList key={open.submittedAt} preview={open.data} />}
    </Section>
  );
}
