import type { Estimator } from "@lbl/domain/quote/upload-schemas";
import { storeQuery } from "../../api/store.ts";

export const estimatorQuery = storeQuery<{ estimator: Estimator }>("/store/estimator");
