import type { Policies } from "@lbl/domain/content/shop";
import { storeQuery } from "../../api/store.ts";

export const policiesQuery = storeQuery<{ policies: Policies }>("/store/policies");
