import type { Answer } from "@lbl/domain/api/calls";
import type { OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import { SquareTwoStack } from "@medusajs/icons";
import { Button } from "@medusajs/ui";
import type { ReactNode } from "react";
import { useFormState } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import { callAdmin } from "../admin-api";
import { useOnce } from "../forms/use-once";
import { TAP_TARGET } from "../page/tap-target";
import { useCatalogChange } from "./use-catalog-change";

/** Opens the copy. It waits while the form has changes, which the copy would not have. */
export function DuplicateButton({ product: { id } }: { product: OwnerProduct }): ReactNode {
  const { isDirty } = useFormState();
  const navigate = useNavigate();
  const { send } = useOnce<Answer<"POST /admin/shop/products/:id/duplicate">>();
  const duplicate = useCatalogChange({
    send: async () => {
      const { product } = await send((request_id) =>
        callAdmin("POST /admin/shop/products/:id/duplicate", { id, body: { request_id } }),
      );
      await navigate(`/shop-products/${product.id}`);
    },
    done: () => ["This is the copy", "It is a draft with no stock, until you publish it."],
    failed: "Failed to duplicate product",
  });
  return (
    <Button
      type="button"
      variant="secondary"
      size="small"
      className={TAP_TARGET}
      disabled={isDirty}
      isLoading={duplicate.isPending}
      onClick={({ detail: clicks }) => clicks < 2 && duplicate.mutate()}
    >
      <SquareTwoStack aria-hidden /> Duplicate
    </Button>
  );
}
