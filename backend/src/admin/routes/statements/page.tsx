import { Alert, Container } from "@medusajs/ui";
import type { ReactNode } from "react";
import { FileButton } from "../../forms/file-button";
import { Empty } from "../../page/loaded";
import { PageHeading } from "../../page/page-heading";
import { ROW } from "../../page/section";
import { CreditGroups } from "../../statements/credit-groups";
import { useStatement } from "../../statements/use-statement";

const HOW =
  "Choose your bank's CSV or OFX export. Nothing is paid until you confirm, and overlapping days do no harm.";

const StatementsPage = (): ReactNode => {
  const statement = useStatement();
  const { name, lines, open } = statement;
  const credits = lines.length === 1 ? "1 credit" : `${lines.length} credits`;
  return (
    <div className="flex flex-col gap-3">
      <Container className="divide-y p-0">
        <PageHeading
          title="Bank statements"
          hint={
            <span className="wrap-anywhere">
              {name ? `${credits} in ${name}` : "Match transfers to orders."}
            </span>
          }
        >
          <FileButton
            variant={name ? "secondary" : "primary"}
            isLoading={open.isPending}
            disabled={statement.confirm.isPending}
            onPick={([file]) => open.mutate(file)}
          >
            {name ? "Another statement" : "Choose a statement"}
          </FileButton>
        </PageHeading>
        {open.error && (
          <div className={ROW}>
            <Alert variant="error" role="alert" className="wrap-anywhere">
              <strong className="block font-medium">{open.variables.name} was not read</strong>
              {open.error.message}
            </Alert>
          </div>
        )}
        {!name && (
          <Empty
            title={open.isPending ? "Reading the statement…" : "No statement is open"}
            hint={HOW}
          />
        )}
        {name && lines.length === 0 && <Empty title="No money came in on this statement" />}
      </Container>
      <CreditGroups statement={statement} />
    </div>
  );
};

export default StatementsPage;
