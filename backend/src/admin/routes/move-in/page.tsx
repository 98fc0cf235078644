import { defineRouteConfig } from "@medusajs/admin-sdk";
import { ArrowUpTray } from "@medusajs/icons";
import type { ReactNode } from "react";
import { SpreadsheetSection } from "../../catalog/spreadsheet-section";
import { MoveIn } from "../../old-site/move-in";

const MoveInPage = (): ReactNode => (
  <div className="flex flex-col gap-3">
    <MoveIn />
    <SpreadsheetSection />
  </div>
);

export const config = defineRouteConfig({ label: "Move in", icon: ArrowUpTray, rank: 18 });

export const handle = { breadcrumb: (): string => "Move in" };

export default MoveInPage;
