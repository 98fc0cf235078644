import type { ReactNode } from "react";
import { ProductForm } from "../../../catalog/product-form";

const NewProductPage = (): ReactNode => <ProductForm />;

export default NewProductPage;
