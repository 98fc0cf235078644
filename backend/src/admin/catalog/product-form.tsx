import type { Answer } from "@lbl/domain/api/calls";
import { newProduct, type OwnerProduct } from "@lbl/domain/catalog/owner-schemas";
import { ArrowUpRightOnBox } from "@medusajs/icons";
import { Button, Container } from "@medusajs/ui";
import { type ReactNode, useState } from "react";
import { useForm, useWatch } from "react-hook-form";
import { Link, useLocation, useNavigate } from "react-router-dom";
import { callAdmin } from "../admin-api";
import { tellDone } from "../forms/outcome";
import { PageForm } from "../forms/page-form";
import { RecordedNotice } from "../forms/recorded-notice";
import { FINISHED, SaveBar } from "../forms/save-bar";
import { useOnce } from "../forms/use-once";
import { schemaResolver, showFailure } from "../forms/validation";
import { useOpeningScroll } from "../page/opening-scroll";
import { PageHeading } from "../page/page-heading";
import { TAP_TARGET } from "../page/tap-target";
import { DuplicateButton } from "./duplicate-button";
import { useIsAddingPictures } from "./picture-adder";
import { ProductMargin } from "./product-margin";
import { ProductPictures } from "./product-pictures";
import { Basics, Categories, Colors, Details, Visibility } from "./product-sections";
import {
  type ProductValues,
  toProductBody,
  toProductChange,
  toProductValues,
} from "./product-values";
import { Bundles } from "./size-fields";

type Saved = Answer<"POST /admin/shop/products">;

const resolver = schemaResolver(newProduct, toProductBody);

/** Adds a product, or edits the one given. */
export function ProductForm({ product }: { product?: OwnerProduct }): ReactNode {
  // Edits are measured against what the form first showed, whatever has been reloaded since.
  const [shown] = useState(product);
  const form = useForm({ defaultValues: toProductValues(shown), resolver });
  const isSized = useWatch({ control: form.control, name: "sizes" }).length > 0;
  const isAddingPictures = useIsAddingPictures();
  useOpeningScroll();
  const navigate = useNavigate();
  const { recorded, send } = useOnce<Saved, ProductValues>();
  // The list hands over its search and page, to come back to.
  const list = { pathname: "/shop-products", search: useLocation().search };

  async function save(values: ProductValues): Promise<void> {
    const { earlier } = recorded ?? {};
    const id = (earlier?.answer.product ?? shown)?.id;
    const before = earlier?.values ?? toProductValues(shown);
    const post = (request_id: string): Promise<Saved> => {
      if (id) {
        const body = { ...toProductChange(before, values), request_id };
        return callAdmin("POST /admin/shop/products/:id", { id, body });
      }
      const body = { ...toProductBody(values), request_id };
      return callAdmin("POST /admin/shop/products", { body });
    };
    try {
      await send(post, values);
    } catch (error) {
      return showFailure(form, "Failed to save product", error);
    }
    tellDone(shown ? "Product updated" : "Product added", values.title);
    await navigate(list, { state: FINISHED });
  }

  return (
    <PageForm
      form={form}
      onSave={save}
      isWaiting={isAddingPictures}
      className="mx-auto w-full max-w-6xl"
    >
      <Container className="p-0">
        <PageHeading title={shown?.title ?? "Add product"}>
          {shown && <DuplicateButton product={shown} />}
          {shown?.published && (
            <Button asChild variant="secondary" size="small" className={TAP_TARGET}>
              <a href={`/products/${shown.handle}`} target="_blank" rel="noreferrer">
                View in shop <ArrowUpRightOnBox aria-hidden />
              </a>
            </Button>
          )}
        </PageHeading>
      </Container>
      <RecordedNotice recorded={recorded} />
      <div className="grid grid-cols-1 items-start gap-3 xl:grid-cols-[3fr_2fr]">
        <div className="flex min-w-0 flex-col gap-3">
          <Basics isNew={!shown} />
          <ProductPictures />
          <Colors />
          {!isSized && <Bundles />}
        </div>
        <div className="flex min-w-0 flex-col gap-3">
          <Categories />
          <Details />
          <ProductMargin />
          <Visibility isNew={!shown} />
        </div>
      </div>
      <SaveBar waitingFor={isAddingPictures ? "Adding pictures…" : undefined}>
        <Button asChild variant="secondary" className={`${TAP_TARGET} shrink-0`}>
          <Link to={list}>Cancel</Link>
        </Button>
      </SaveBar>
    </PageForm>
  );
}
