import { newCategory, type OwnerCategory } from "@lbl/domain/api/owner-category";
import { Button, Text } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useController, useForm } from "react-hook-form";
import { adminApi } from "../admin-api";
import { TextField } from "../forms/fields";
import { FormDrawer } from "../forms/form-drawer";
import { tellDone } from "../forms/outcome";
import { changedPart, schemaResolver, showFailure } from "../forms/validation";
import { TAP_TARGET } from "../page/tap-target";
import { CATEGORIES, useCatalogRefresh } from "./catalog-queries";
import { Picture } from "./picture";
import { PictureAdder, useIsAddingPictures } from "./picture-adder";

type CategoryValues = Record<"name" | "image_url", string>;

function CategoryPicture(): ReactNode {
  const { field } = useController<CategoryValues>({ name: "image_url" });
  return (
    <div className="flex flex-col gap-2">
      <Text size="small" weight="plus">
        Picture
      </Text>
      {field.value && (
        <div className="flex items-end gap-2">
          <div className="w-36 overflow-hidden rounded-lg">
            <Picture url={field.value} large />
          </div>
          <Button
            type="button"
            variant="transparent"
            className={TAP_TARGET}
            onClick={() => field.onChange("")}
          >
            Remove picture
          </Button>
        </div>
      )}
      <PictureAdder label="Choose a photo" room={1} onAdd={field.onChange} />
    </div>
  );
}

interface Props {
  /** Without one, a category is added. */
  category?: OwnerCategory;
  onClose: () => void;
}

export function CategoryDrawer({ category, onClose }: Props): ReactNode {
  const defaultValues = { name: category?.name ?? "", image_url: category?.image_url ?? "" };
  const form = useForm({ defaultValues, resolver: schemaResolver<CategoryValues>(newCategory) });
  const refresh = useCatalogRefresh();

  async function save(values: CategoryValues): Promise<void> {
    try {
      await adminApi.post(
        category ? `${CATEGORIES}/${category.id}` : CATEGORIES,
        changedPart(defaultValues, values),
      );
    } catch (error) {
      return showFailure(form, "Failed to save category", error);
    }
    await refresh();
    tellDone(category ? "Category updated" : "Category added");
    onClose();
  }

  return (
    <FormDrawer
      title={category ? "Edit Category" : "Add New Category"}
      form={form}
      onSave={save}
      onClose={onClose}
      isWaiting={useIsAddingPictures()}
    >
      <TextField name="name" label="Category Name" autoFocus={!category} />
      <CategoryPicture />
    </FormDrawer>
  );
}
