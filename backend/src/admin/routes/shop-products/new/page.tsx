import type { ReactNode } from "react";
import { ProductForm } from "../../../catalog/product-form";

const NewProductPage = (): ReactNode => <ProductForm />;

export const handle = { breadcrumb: (): string => "Add product" };

export default NewProductPage;
