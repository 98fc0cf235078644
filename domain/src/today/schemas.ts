import { z } from "zod";
import { troubledBookingSchema } from "../delivery/courier-schemas.ts";
import { inboxSchema } from "../messages/inbox-schemas.ts";
import { messageListSchema } from "../messages/schemas.ts";
import { concernSchema } from "../money/owner-schemas.ts";
import { ORDER_VIEWS, ownerOrderSchema } from "../order/owner-schemas.ts";
import { backupStateSchema } from "../platform/backups.ts";
import { GOING_LIVE_STEPS } from "../platform/going-live.ts";
import { quotationSummary } from "../quote/owner-schemas.ts";
import { filamentSchema, shelfCountSchema } from "../workshop/schemas.ts";

const salesSchema = z.object({
  total: z.number(),
  orders: z.int(),
  last_month_total: z.number(),
  days: z.array(z.object({ date: z.iso.date(), total: z.number() })).describe("The whole month"),
});

/** Everything that waits for the owner. A `count` may be more than the entries given with it. */
export const todaySchema = z.object({
  date: z.iso.date(),
  piles: z.array(
    z.object({ view: z.enum(ORDER_VIEWS), count: z.int(), orders: z.array(ownerOrderSchema) }),
  ),
  concerns: z.array(concernSchema),
  balances: z
    .array(ownerOrderSchema)
    .describe("Orders whose deposit is in, those that are furthest on first"),
  expiring_quotations: z.array(
    quotationSummary.extend({ name: z.string(), whatsapp_url: z.string().nullable() }),
  ),
  failed_messages: messageListSchema.pick({ count: true, messages: true }),
  courier: z.object({ key_refused: z.boolean(), bookings: z.array(troubledBookingSchema) }),
  inbox: inboxSchema.describe("WhatsApp replies that are not done"),
  low_stock: z.array(
    z.object({
      id: z.string().describe("The product's. Each of its sizes is an entry"),
      title: z.string(),
      stock: z.int(),
      shelf: z.array(shelfCountSchema).optional().describe("Its colours that are low"),
    }),
  ),
  short_filament: z.array(filamentSchema).describe("The queue needs more of these than there is"),
  sales: salesSchema.describe("Paid orders by the day they were placed, less refunds"),
  going_live: z.array(z.object({ step: z.enum(GOING_LIVE_STEPS), done: z.boolean() })),
  storage: z
    .object({ bytes: z.number(), most_bytes: z.number() })
    .nullable()
    .describe("Set when visitors' files near their limit"),
  disk_trouble: z.string().nullable().describe("Set when the server's disk is filling up"),
  paused: z.boolean(),
  backup_trouble: z.string().nullable().describe("Set when no backups are being made at all"),
  backups: backupStateSchema,
});

export type Sales = z.infer<typeof salesSchema>;
export type Today = z.infer<typeof todaySchema>;
