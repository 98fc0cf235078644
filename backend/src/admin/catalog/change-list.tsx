import type { SheetPreview } from "@lbl/domain/catalog/sheet-schemas";
import { formatRand } from "@lbl/domain/values/rand";
import { Alert, Button, clx, Text } from "@medusajs/ui";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { callAdmin } from "../admin-api";
import { tellDone } from "../forms/outcome";
import { newId } from "../forms/use-once";
import { Findings } from "../page/findings";
import { ROW } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { useCatalogRefresh } from "./catalog-queries";

type Change = SheetPreview["changes"][number];

const counted = ({ length }: Change[]): string => (length === 1 ? "1 change" : `${length} changes`);

function describe({ field, from, to }: Change): string {
  if (field === "price") return `${formatRand(from)} → ${formatRand(to)}`;
  return `Stock ${from ?? "not counted"} → ${to ?? "not counted"}`;
}

/** Changes to many products, and the button that makes them. Another preview needs another `key`. */
export function ChangeList({ preview }: { preview: SheetPreview }): ReactNode {
  const [{ changes, problems }, setLeft] = useState(preview);
  const [request_id] = useState(newId);
  // A product at a time, so that each that is saved leaves the list, and a lost reply costs only that one.
  const confirm = useMutation({
    networkMode: "always",
    async mutationFn() {
      const made: Change[] = [];
      for (const id of new Set(changes.map(({ product_id }) => product_id))) {
        const own = changes.filter(({ product_id }) => product_id === id);
        const answer = await callAdmin("POST /admin/shop/spreadsheet", {
          body: { request_id, changes: own },
        });
        made.push(...answer.changes);
        setLeft((left) => ({
          changes: left.changes.filter((change) => !own.includes(change)),
          problems: [...left.problems, ...answer.problems],
        }));
      }
      if (made.length > 0) tellDone(`${counted(made)} saved`);
    },
    onSettled: useCatalogRefresh(),
  });
  return (
    <>
      <Findings isLoss title="Left out" findings={problems} />
      {preview.changes.length === 0 && (
        <Text size="small" role="status" className={ROW}>
          No price or count would change.
        </Text>
      )}
      {changes.length > 0 && (
        <>
          <ul aria-label="Changes" className="divide-y">
            {changes.map((change) => (
              <li
                key={`${change.variant_id} ${change.color} ${change.field}`}
                className={clx(ROW, "txt-compact-small flex flex-wrap justify-between gap-x-3")}
              >
                <span className="wrap-anywhere">{change.title}</span>
                <span className="ms-auto font-medium tabular-nums">{describe(change)}</span>
              </li>
            ))}
          </ul>
          <div className={clx(ROW, "flex flex-col items-start gap-3")}>
            {confirm.error && (
              <Alert variant="error" role="alert" className="wrap-anywhere">
                {confirm.error.message}
              </Alert>
            )}
            <Button
              className={clx(TAP_TARGET, "max-md:w-full")}
              isLoading={confirm.isPending}
              onClick={() => confirm.mutate()}
            >
              Save {counted(changes)}
            </Button>
          </div>
        </>
      )}
    </>
  );
}
