import { z } from "@medusajs/framework/zod";

/** WhatsApp's own limit on a message. */
const LONGEST = 4096;

export const identifier = z.string().regex(/^[!-~]{1,512}$/);

/** Mended instead of refused, since its writer cannot be asked to try again. */
const words = z
  .string()
  .transform((text) => text.slice(0, LONGEST).replaceAll("\0", "").toWellFormed().trim())
  .catch("");

const file = z.object({ caption: words, filename: words }).optional().catch(undefined);
const degrees = z.coerce.number();

/** Someone with a username may come with Meta's id for them in place of a number. */
export const rawMessage = z.object({
  id: identifier,
  from: z
    .string()
    .regex(/^\d{1,20}$/)
    .optional()
    .catch(undefined),
  from_user_id: z
    .string()
    .regex(/^\w[!-~]{0,511}$/)
    .optional()
    .catch(undefined),
  type: z.string(),
  text: z.object({ body: words }).optional().catch(undefined),
  image: file,
  video: file,
  document: file,
  location: z
    .object({ name: words, address: words, latitude: degrees, longitude: degrees })
    .optional()
    .catch(undefined),
});

export const contact = z.object({
  wa_id: words,
  user_id: words,
  profile: z.object({ name: words }),
});

type RawMessage = z.infer<typeof rawMessage>;

export interface IncomingMessage {
  id: string;
  /** A number in international form, or Meta's id for someone who hides theirs. */
  sender: string;
  name: string;
  text: string;
}

/** They ask nothing of the owner. */
const IGNORED = ["reaction", "sticker", "system", "request_welcome"];

const KINDS = new Map([
  ["image", "A photo"],
  ["video", "A video"],
  ["audio", "A voice note"],
  ["document", "A document"],
  ["contacts", "A contact card"],
]);

function describe({ type, text, image, video, document, location }: RawMessage): string {
  if (text) return text.body;
  const { filename, caption } = image ?? video ?? document ?? {};
  const parts = location
    ? [`[A place: ${location.latitude}, ${location.longitude}]`, location.name, location.address]
    : [
        `[${KINDS.get(type) ?? "Something"} that the shop cannot show. Ask for it on your own number.]`,
        filename,
        caption,
      ];
  return parts.filter(Boolean).join("\n");
}

export function toIncoming(
  message: RawMessage,
  contacts: z.infer<typeof contact>[],
): IncomingMessage | null {
  const { id, from, from_user_id, type } = message;
  const sender = from ? `+${from}` : from_user_id;
  const text = describe(message);
  if (!sender || !text || IGNORED.includes(type)) return null;
  const known = contacts.find(({ wa_id, user_id }) => wa_id === from || user_id === from_user_id);
  return { id, sender, name: known?.profile.name ?? "", text };
}
