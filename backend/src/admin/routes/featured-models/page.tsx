import { Button, Container } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { GALLERY_KEY, useModels } from "../../gallery/gallery-queries";
import { ImportDialog } from "../../gallery/import-dialog";
import { type ModelDraft, ModelDrawer } from "../../gallery/model-drawer";
import { ModelTable } from "../../gallery/model-table";
import { useShowDialog } from "../../page/dialog";
import { useLiveRefresh } from "../../page/live-refresh";
import { Empty, Loaded } from "../../page/loaded";
import { PageHeading } from "../../page/page-heading";
import { TAP_TARGET } from "../../page/tap-target";

const FeaturedModelsPage = (): ReactNode => {
  const [draft, setDraft] = useState<ModelDraft | null>(null);
  const showDialog = useShowDialog();
  const query = useModels();
  const button = { size: "small", className: TAP_TARGET } as const;
  useLiveRefresh("GET /admin/shop/gallery/events", GALLERY_KEY);

  return (
    <Container className="divide-y p-0">
      <PageHeading title="Featured Models" hint="Shown on the shop's Featured page.">
        <Button {...button} variant="transparent" onClick={() => query.refetch()}>
          Refresh
        </Button>
        <Button
          {...button}
          variant="secondary"
          onClick={() => showDialog(<ImportDialog onDraft={setDraft} />)}
        >
          Import from URL
        </Button>
        <Button {...button} onClick={() => setDraft({ model: {} })}>
          Add New Model
        </Button>
      </PageHeading>
      <Loaded query={query} failure="Error loading models">
        {(models) =>
          models.length === 0 ? (
            <Empty title='No models found. Click "Add New Model" to create one.' />
          ) : (
            <ModelTable models={models} onEdit={(model) => setDraft({ model })} />
          )
        }
      </Loaded>
      {draft && <ModelDrawer {...draft} onClose={() => setDraft(null)} />}
    </Container>
  );
};

export default FeaturedModelsPage;
