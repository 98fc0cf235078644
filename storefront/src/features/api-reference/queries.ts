import { storeQuery } from "../../api/store.ts";

export const openApiQuery = storeQuery("GET /openapi.json");
