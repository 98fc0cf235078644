import { importRequest } from "@lbl/domain/gallery/owner-schemas";
import { modelPage, parseModelLink } from "@lbl/domain/gallery/platforms";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { ApiError, callAdmin } from "../admin-api";
import { TextField } from "../forms/fields";
import { tellDone } from "../forms/outcome";
import { schemaResolver } from "../forms/validation";
import { FormDialog } from "../page/dialog";
import type { ModelDraft } from "./model-drawer";

/** When the platform will not say, the form opens with the reason and the link alone. */
async function draftFrom(url: string): Promise<ModelDraft> {
  try {
    const { model, warning } = await callAdmin("POST /admin/shop/gallery/import", {
      body: { url },
    });
    if (model.id) {
      return { model, notice: { title: "Already in the gallery", text: "Nothing was added." } };
    }
    tellDone("Model scraped successfully", "Check the details, then save.");
    return { model, notice: warning ? { title: "Add a picture", text: warning } : undefined };
  } catch (error) {
    const source = parseModelLink(url);
    if (!source || !(error instanceof ApiError) || error.status === 0) throw error;
    return {
      model: { link: modelPage(source), platform: source.platform },
      notice: {
        title: "Failed to scrape URL",
        text: `${error.message} You can fill in the details by hand.`,
      },
    };
  }
}

export function ImportDialog({ onDraft }: { onDraft: (draft: ModelDraft) => void }): ReactNode {
  const form = useForm({
    defaultValues: { url: "" },
    resolver: schemaResolver<{ url: string }>(importRequest),
  });
  return (
    <FormDialog
      title="Import from URL"
      description="Paste a model's link from Thingiverse or Printables. You can check the details before they are saved."
      confirm="Import"
      failure="Failed to scrape URL"
      form={form}
      send={async ({ url }) => onDraft(await draftFrom(url))}
    >
      <TextField name="url" label="Model URL" inputMode="url" placeholder="https://" autoFocus />
    </FormDialog>
  );
}
