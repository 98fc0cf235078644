import type { OpenApi } from "@lbl/domain/api/openapi";
import { storeQuery } from "../../api/store.ts";

export const openApiQuery = storeQuery<OpenApi>("/openapi.json");
