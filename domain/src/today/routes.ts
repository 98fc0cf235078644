import { z } from "zod";
import type { Routes } from "../platform/route.ts";
import { todaySchema } from "./schemas.ts";

export const OWNER_TODAY = {
  "GET /admin/shop/today": { summary: "The day's work", answer: z.object({ today: todaySchema }) },
} satisfies Routes;
