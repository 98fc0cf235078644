import type { Routes } from "../platform/route.ts";
import { statementPreviewSchema } from "./schemas.ts";

const matches =
  "JSON, [{index, reference}]: the order that each credit pays, counting the preview's credits from 0";

export const OWNER_STATEMENTS = {
  "POST /admin/shop/statements/preview": {
    summary: "Sort the credits of a bank statement. It changes nothing",
    upload: true,
    fields: { matches },
    answer: statementPreviewSchema,
  },
  "POST /admin/shop/statements/confirm": {
    summary: "Send the statement again with matches, and make those credits receipts",
    upload: true,
    fields: { matches, request_id: "Optional. Sent again with other matches, it is a 409" },
    answer: statementPreviewSchema,
  },
} satisfies Routes;
