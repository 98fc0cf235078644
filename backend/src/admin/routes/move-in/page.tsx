import type { ReactNode } from "react";
import { SpreadsheetSection } from "../../catalog/spreadsheet-section";
import { MoveIn } from "../../old-site/move-in";

const MoveInPage = (): ReactNode => (
  <div className="flex flex-col gap-3">
    <MoveIn />
    <SpreadsheetSection />
  </div>
);

export default MoveInPage;
