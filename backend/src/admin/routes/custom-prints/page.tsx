import type { OwnerCustomPrint } from "@lbl/domain/custom-print/owner-schemas";
import { Plus } from "@medusajs/icons";
import { Button, Container } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { PrintDrawer } from "../../custom-prints/print-drawer";
import { usePrints } from "../../custom-prints/print-queries";
import { PrintTable } from "../../custom-prints/print-table";
import { useListParams } from "../../page/list-params";
import { Empty, Loaded } from "../../page/loaded";
import { PageHeading } from "../../page/page-heading";
import { Pager } from "../../page/pager";
import { SearchBox } from "../../page/search-box";
import { TAP_TARGET } from "../../page/tap-target";

const CustomPrintsPage = (): ReactNode => {
  const [params, change] = useListParams();
  const q = params.get("q") ?? "";
  const list = usePrints({ q, offset: params.get("offset") ?? undefined });
  const [form, setForm] = useState<{ print?: OwnerCustomPrint } | null>(null);

  return (
    <Container className="divide-y p-0">
      <PageHeading title="Custom Prints" hint="Priced by you, and sold through a link.">
        <Button asChild variant="secondary" className={TAP_TARGET}>
          <Link to="/today">Back to Dashboard</Link>
        </Button>
        <Button className={TAP_TARGET} onClick={() => setForm({})}>
          <Plus /> Add Custom Print
        </Button>
      </PageHeading>
      <div className="px-4 py-3 md:px-6 md:*:max-w-80">
        <SearchBox
          label="Search custom prints"
          placeholder="Name, description or e-mail"
          value={q}
          onSearch={(text) => change({ q: text })}
        />
      </div>
      <Loaded query={list} failure="Failed to load custom prints">
        {({ custom_prints, ...page }) => (
          <>
            {custom_prints.length > 0 ? (
              <PrintTable prints={custom_prints} onEdit={(print) => setForm({ print })} />
            ) : (
              <Empty
                title="No custom prints found"
                hint={q ? "Try fewer words." : "Add one, and send its link to your customer."}
              />
            )}
            {page.count > 0 && (
              <Pager {...page} onPage={(offset) => change({ offset: String(offset) })} />
            )}
          </>
        )}
      </Loaded>
      {form && <PrintDrawer print={form.print} onClose={() => setForm(null)} />}
    </Container>
  );
};

export default CustomPrintsPage;
