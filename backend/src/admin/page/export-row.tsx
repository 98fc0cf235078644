import type { CsvStyle } from "@lbl/domain/values/fields";
import { ArrowDownTray } from "@medusajs/icons";
import { Button, clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { Choice } from "./choice";
import { useListParams } from "./list-params";
import { ROW } from "./section";
import { TAP_TARGET } from "./tap-target";

const STYLES: Record<CsvStyle, string> = { comma: "Commas, 99.50", semicolon: "Semicolons, 99,50" };

export function ExportRow({ addressOf }: { addressOf: (style: CsvStyle) => string }): ReactNode {
  const [params, change] = useListParams();
  const style = params.get("style") === "semicolon" ? "semicolon" : "comma";
  return (
    <div className={clx(ROW, "grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2")}>
      <Choice
        label="Format"
        options={STYLES}
        value={style}
        onChange={(to) => change({ style: to })}
      />
      <Button asChild className={TAP_TARGET}>
        <a download href={addressOf(style)}>
          <ArrowDownTray /> Export CSV
        </a>
      </Button>
    </div>
  );
}
