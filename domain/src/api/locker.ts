import { z } from "zod";
import { paging, searchText } from "./fields.ts";

export const lockerSchema = z.object({
  code: z.string(),
  name: z.string(),
  address: z.string(),
  town: z.string(),
  postal_code: z.string(),
});

export const lockerListQuery = z.object({ q: searchText, limit: paging(20).limit });

export type Locker = z.infer<typeof lockerSchema>;
