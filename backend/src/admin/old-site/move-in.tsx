import {
  type Import,
  IMPORT_LIMITS,
  IMPORT_TOO_LARGE,
  OLD_TABLES,
} from "@lbl/domain/old-site/schemas";
import { Alert, Button, clx, Container, Text } from "@medusajs/ui";
import { useMutation, useQuery, type UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { callAdmin } from "../admin-api";
import { useCatalogRefresh } from "../catalog/catalog-queries";
import { FileButton, keptCopy } from "../forms/file-button";
import { Loaded } from "../page/loaded";
import { PageHeading } from "../page/page-heading";
import { ROW } from "../page/section";
import { TAP_TARGET } from "../page/tap-target";
import { ImportReport } from "./import-report";

const HOW = [
  "Open the old site's project in Supabase, and go to the Table Editor.",
  `Export each of these tables as CSV, from its menu and with no filter on: ${OLD_TABLES.join(", ")}.`,
  "Choose the files here, as they are. You see what will come before anything changes.",
];

const AGAIN =
  "Tables may come on different days, and it is safe to do this again: a newer export adds what is new, and leaves alone what you have changed here. No customer is told anything.";

/** Without an id, the last one that was no dry run. */
function useImport(id: string | undefined): UseQueryResult<{ import: Import | null }> {
  const refreshCatalog = useCatalogRefresh();
  return useQuery({
    queryKey: ["imports", id],
    async queryFn() {
      const answer = await (id
        ? callAdmin("GET /admin/shop/imports/:id", { id })
        : callAdmin("GET /admin/shop/imports"));
      void refreshCatalog();
      return answer;
    },
    refetchInterval: ({ state }) => state.data?.import?.state === "running" && 1500,
    gcTime: 0,
  });
}

export function MoveIn(): ReactNode {
  const [sent, setSent] = useState<{ id: string; files: File[] }>();
  const query = useImport(sent?.id);
  const start = useMutation({
    networkMode: "always",
    async mutationFn({ picked, dry_run }: { picked: File[]; dry_run: boolean }) {
      if (dry_run) setSent(undefined);
      // Said before the data is spent on sending them.
      const bytes = picked.reduce((sum, { size }) => sum + size, 0);
      if (bytes > IMPORT_LIMITS.bytes || picked.length > IMPORT_LIMITS.files)
        throw new Error(IMPORT_TOO_LARGE);
      const files = await Promise.all(picked.map(keptCopy));
      const answer = await callAdmin("POST /admin/shop/imports", {
        body: { dry_run: String(dry_run), file: files },
      });
      setSent({ id: answer.import.id, files });
    },
  });
  const { state, dry_run } = query.data?.import ?? {};
  const isChecked = sent && dry_run && state === "done";

  const refusal = start.error && (
    <div className={ROW}>
      <Alert variant="error" role="alert" className="wrap-anywhere">
        {start.error.message}
      </Alert>
    </div>
  );
  return (
    <>
      <Container className="divide-y p-0">
        <PageHeading title="Move in" hint="Bring the old site's products, orders and links.">
          <FileButton
            multiple
            variant={isChecked ? "secondary" : "primary"}
            isLoading={start.isPending && start.variables.dry_run}
            disabled={start.isPending}
            onPick={(picked) => start.mutate({ picked, dry_run: true })}
          >
            {isChecked ? "Choose other files" : "Choose the files"}
          </FileButton>
        </PageHeading>
        {!isChecked && refusal}
        {!sent && state !== "running" && (
          <div className={clx(ROW, "flex flex-col gap-3")}>
            <ol className="txt-small flex list-decimal flex-col gap-1 pl-5">
              {HOW.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
            <Text size="small" className="text-ui-fg-subtle">
              {AGAIN}
            </Text>
          </div>
        )}
      </Container>
      <Loaded query={query}>
        {({ import: run }) =>
          run && (
            <ImportReport run={run}>
              {isChecked && refusal}
              {isChecked && (
                <div className={ROW}>
                  <Button
                    className={clx(TAP_TARGET, "max-md:w-full")}
                    isLoading={start.isPending}
                    onClick={() => start.mutate({ picked: sent.files, dry_run: false })}
                  >
                    Move in now
                  </Button>
                </div>
              )}
            </ImportReport>
          )
        }
      </Loaded>
    </>
  );
}
