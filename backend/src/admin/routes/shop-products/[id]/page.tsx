import type { ReactNode } from "react";
import { useParams } from "react-router-dom";
import { useProduct } from "../../../catalog/catalog-queries";
import { ProductForm } from "../../../catalog/product-form";
import { Loaded } from "../../../page/loaded";

const EditProductPage = (): ReactNode => {
  const { id = "" } = useParams();
  return (
    <Loaded query={useProduct(id)}>
      {(product) => <ProductForm key={product.id} product={product} />}
    </Loaded>
  );
};

export default EditProductPage;
