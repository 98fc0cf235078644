import type { OpenApi } from "@lbl/domain/routes/openapi";
import { storeQuery } from "../../api/store.ts";

export const openApiQuery = storeQuery<OpenApi>("/openapi.json");
