import { z } from "zod";
import { line, pictureUrl, requestId, requiredLine, wholeNumber } from "../values/fields.ts";
import { LIMITS } from "../values/limits.ts";
import { webLink } from "../values/web-link.ts";
import { parseModelLink, PLATFORM_NAMES } from "./platforms.ts";
import { galleryModelSchema, platform } from "./schemas.ts";

export const MOST_MODELS = 500;

export const modelCount = wholeNumber(0, 2_000_000_000, "Must be a whole number, 0 or more.");

const fields = z.object({
  title: requiredLine(LIMITS.title),
  designer: requiredLine(LIMITS.name),
  image_url: requiredLine(2000).pipe(pictureUrl),
  link: webLink,
  platform,
  likes: modelCount,
  downloads: modelCount,
  starred: z.boolean("Must be true or false."),
  licence: line(200)
    .transform((text) => text || null)
    .nullable(),
});

/** A model whose link and badge disagreed would credit the wrong platform. */
export function platformMismatch(model: { link: string; platform: string }): string | null {
  const linked = parseModelLink(model.link)?.platform;
  return linked && linked !== model.platform ? `The link is to ${PLATFORM_NAMES[linked]}.` : null;
}

export const newModel = fields
  .partial({
    likes: true,
    downloads: true,
    starred: true,
    licence: true,
  })
  .extend({ request_id: requestId.optional() });

export const modelChange = fields.partial();

export const NOT_A_MODEL_LINK =
  "Please enter a valid Thingiverse or Printables URL (e.g., thingiverse.com/thing:12345).";

export const importRequest = z.object({
  url: line(2000).refine((text) => parseModelLink(text) !== null, NOT_A_MODEL_LINK),
});

export const importedModelSchema = z.object({
  model: galleryModelSchema.partial({ id: true }).describe("With an id if it is in the gallery"),
  warning: z.string().nullable().describe("Why the picture is missing, if it is"),
});

export type NewModel = z.infer<typeof newModel>;
export type ModelChange = z.infer<typeof modelChange>;
export type ImportedModel = z.infer<typeof importedModelSchema>;
