import { newCategory, type OwnerCategory } from "@lbl/domain/catalog/category-schemas";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { callAdmin } from "../admin-api";
import { TextField } from "../forms/fields";
import { FormDrawer } from "../forms/form-drawer";
import { tellDone } from "../forms/outcome";
import { PictureField } from "../forms/picture-field";
import { RecordedNotice } from "../forms/recorded-notice";
import { useAddOrEdit } from "../forms/use-add-or-edit";
import { schemaResolver, showFailure } from "../forms/validation";
import { useCatalogRefresh } from "./catalog-queries";
import { useIsAddingPictures } from "./picture-adder";

type CategoryValues = Record<"name" | "image_url", string>;

interface Props {
  /** Without one, a category is added. */
  category?: OwnerCategory;
  onSaved?: (id: string) => void;
  onClose: () => void;
}

export function CategoryDrawer({ category, onSaved, onClose }: Props): ReactNode {
  const defaultValues = { name: category?.name ?? "", image_url: category?.image_url ?? "" };
  const form = useForm({ defaultValues, resolver: schemaResolver<CategoryValues>(newCategory) });
  const saving = useAddOrEdit({
    id: category?.id,
    shown: defaultValues,
    add: (body) => callAdmin("POST /admin/shop/categories", { body }),
    edit: (id, body) => callAdmin("POST /admin/shop/categories/:id", { id, body }),
    idIn: (answer) => answer.category.id,
    refresh: useCatalogRefresh(),
  });

  async function save(values: CategoryValues): Promise<void> {
    try {
      const id = await saving.save(values);
      onSaved?.(String(id));
    } catch (error) {
      return showFailure(form, "Failed to save category", error);
    }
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
      <RecordedNotice recorded={saving.recorded} />
      <TextField name="name" label="Category Name" autoFocus={!category} />
      <PictureField />
    </FormDrawer>
  );
}
