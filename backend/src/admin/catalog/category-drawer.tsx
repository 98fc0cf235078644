import { newCategory, type OwnerCategory } from "@lbl/domain/api/owner-category";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { adminApi } from "../admin-api";
import { TextField } from "../forms/fields";
import { FormDrawer } from "../forms/form-drawer";
import { tellDone } from "../forms/outcome";
import { PictureField } from "../forms/picture-field";
import { changedPart, schemaResolver, showFailure } from "../forms/validation";
import { CATEGORIES, useCatalogRefresh } from "./catalog-queries";
import { useIsAddingPictures } from "./picture-adder";

type CategoryValues = Record<"name" | "image_url", string>;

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
      <PictureField />
    </FormDrawer>
  );
}
