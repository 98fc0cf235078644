import { storeQuery } from "../../api/store.ts";

export const estimatorQuery = storeQuery("GET /store/estimator");
