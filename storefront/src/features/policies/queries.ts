import { storeQuery } from "../../api/store.ts";

export const policiesQuery = storeQuery("GET /store/policies");
