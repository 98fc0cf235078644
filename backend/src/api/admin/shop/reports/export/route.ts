import { reportCsv } from "@lbl/domain/report/report-csv";
import { reportExportQuery } from "@lbl/domain/report/schemas";
import { parseInput } from "@lbl/domain/values/parse";
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http";
import { readReport } from "../../../../../features/report/report";

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const { style, ...period } = parseInput(reportExportQuery, req.query);
  const csv = reportCsv(await readReport(req.scope, period), style);
  res
    .attachment(`report-${period.from}-to-${period.to}.csv`)
    .set("Cache-Control", "no-store")
    .send(csv);
}
