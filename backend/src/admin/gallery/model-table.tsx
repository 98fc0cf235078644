import { licenceWarning } from "@lbl/domain/gallery/licence";
import { PLATFORM_NAMES } from "@lbl/domain/gallery/platforms";
import type { GalleryModel } from "@lbl/domain/gallery/schemas";
import { ExclamationCircle } from "@medusajs/icons";
import { clx, Table } from "@medusajs/ui";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { callAdmin } from "../admin-api";
import { Picture } from "../catalog/picture";
import { StarButton } from "../catalog/star-button";
import { ActionsCell, CatalogTable, WIDE_ONLY } from "../catalog/table";
import { tellDone, tellFailed } from "../forms/outcome";
import { useGalleryRefresh } from "./gallery-queries";

const COUNT = clx(WIDE_ONLY, "text-right tabular-nums");

function ModelRow({ model, onEdit }: { model: GalleryModel; onEdit: () => void }): ReactNode {
  const { id, title, designer } = model;
  const refresh = useGalleryRefresh();
  const star = useMutation({
    mutationFn: (starred: boolean) =>
      callAdmin("POST /admin/shop/gallery/:id", { id, body: { starred } }),
    onSuccess: (_answer, starred) => tellDone(starred ? "Model starred" : "Model unstarred", title),
    onError: (error) => tellFailed("Failed to update star status", error),
    onSettled: refresh,
  });
  const deletion = useMutation({
    mutationFn: () => callAdmin("DELETE /admin/shop/gallery/:id", { id }),
    onSuccess: () => tellDone("Model deleted", title),
    onError: (error) => tellFailed("Failed to delete model", error),
    onSettled: refresh,
  });
  const platform = PLATFORM_NAMES[model.platform];

  return (
    <Table.Row className={clx(deletion.isPending && "opacity-40")}>
      <Table.Cell className="w-px">
        <StarButton title={title} saved={model.starred} change={star} />
      </Table.Cell>
      <Table.Cell>
        <div className="flex items-center gap-3">
          <div className="max-sm:hidden">
            <Picture url={model.image_url} />
          </div>
          <div className="min-w-0 wrap-anywhere">
            <div className="text-ui-fg-base font-medium">{title}</div>
            <div className="md:hidden">{`by ${designer} · ${platform}`}</div>
            {licenceWarning(model.licence) ? (
              <div className="text-ui-tag-orange-text flex gap-1">
                <ExclamationCircle aria-hidden className="mt-0.5 shrink-0" />
                {`${model.licence ?? "No licence"}: ask before selling`}
              </div>
            ) : (
              <div>{model.licence}</div>
            )}
          </div>
        </div>
      </Table.Cell>
      <Table.Cell className={clx(WIDE_ONLY, "wrap-anywhere")}>{designer}</Table.Cell>
      <Table.Cell className={WIDE_ONLY}>{platform}</Table.Cell>
      <Table.Cell className={COUNT}>{model.likes}</Table.Cell>
      <Table.Cell className={COUNT}>{model.downloads}</Table.Cell>
      <ActionsCell
        name={title}
        question="It leaves the gallery at once. Quote requests for it keep their copy."
        onEdit={onEdit}
        onDelete={() => deletion.mutate()}
      />
    </Table.Row>
  );
}

interface Props {
  models: GalleryModel[];
  onEdit: (model: GalleryModel) => void;
}

export function ModelTable({ models, onEdit }: Props): ReactNode {
  return (
    <CatalogTable
      label="Featured models"
      columns={[
        ["Featured"],
        ["Title"],
        ["Designer", WIDE_ONLY],
        ["Platform", WIDE_ONLY],
        ["Likes", COUNT],
        ["Downloads", COUNT],
        ["Actions", "text-right"],
      ]}
    >
      {models.map((model) => (
        <ModelRow key={model.id} model={model} onEdit={() => onEdit(model)} />
      ))}
    </CatalogTable>
  );
}
