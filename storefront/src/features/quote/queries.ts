import type { Estimator } from "@lbl/domain/api/upload";
import { storeQuery } from "../../api/store.ts";

export const estimatorQuery = storeQuery<{ estimator: Estimator }>("/store/estimator");
