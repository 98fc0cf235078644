import { z } from "zod";
import { id, line, paging } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";

export const inboxQuery = z.object({
  reference: line(20).toUpperCase().optional(),
  done: z.stringbool("Must be true or false.").optional(),
  ...paging(25),
});

const inboxMessageSchema = z.object({
  id: z.string(),
  name: z.string().describe("From their WhatsApp profile, and may be empty"),
  phone: z.string().nullable().describe("Null when they hide it"),
  text: z.string(),
  reference: z.string().nullable().describe("The order of theirs that it names, or their latest"),
  done: z.boolean(),
  timestamp: z.iso.datetime(),
});

export const inboxSchema = z.object({
  replies: z.array(inboxMessageSchema),
  count: z.int(),
  limit: z.int(),
  offset: z.int(),
});

export const repliesDone = z.object({
  ids: z
    .array(id, "Must be a list of ids.")
    .max(LIMITS.pageSize, `Mark at most ${LIMITS.pageSize} at once.`),
  done: z.boolean("Must be true or false."),
});

export type InboxQuery = z.infer<typeof inboxQuery>;
export type InboxMessage = z.infer<typeof inboxMessageSchema>;
export type Inbox = z.infer<typeof inboxSchema>;
export type RepliesDone = z.infer<typeof repliesDone>;
