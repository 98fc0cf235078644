import type { ModelFile } from "@lbl/domain/workshop/schemas";
import { ArrowDownTray } from "@medusajs/icons";
import { clx } from "@medusajs/ui";
import type { ReactNode } from "react";
import { TAP_TARGET } from "../page/tap-target";

export const TEXT_LINK = clx(
  TAP_TARGET,
  "txt-small text-ui-fg-interactive inline-flex max-w-full items-center gap-1 hover:underline",
);

export function ModelLinks({ files }: { files: ModelFile[] }): ReactNode {
  return files.map(({ name, url, is_expired }) =>
    is_expired ? (
      <span key={url} className="txt-small text-ui-fg-error wrap-anywhere">
        {name} has been erased. Ask the buyer for it again.
      </span>
    ) : (
      <a key={url} href={url} target="_blank" rel="noreferrer" className={TEXT_LINK}>
        <ArrowDownTray className="shrink-0" /> <span className="truncate">{name}</span>
      </a>
    ),
  );
}
