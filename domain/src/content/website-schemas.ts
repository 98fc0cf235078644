import { z } from "zod";
import { line, paragraphs, pictureUrl, requiredLine } from "../values/fields.ts";
import { webLink } from "../values/web-link.ts";
import { STANDARD_TEXTS, type TextName } from "./website.ts";

export const MOST_PHOTOS = 6;

/** By how a name ends. Every page carries what the owner has written, so each has a limit. */
function textField(name: string): z.ZodString {
  if (name === "hero_title") return requiredLine(80);
  if (/(?:story|points)$/.test(name)) return paragraphs(name === "about_story" ? 3000 : 600);
  return line(/(?:title|accent|eyebrow)$/.test(name) ? 80 : name === "announcement" ? 160 : 400);
}

const orBlank = <Schema extends z.ZodType<string, string>>(
  schema: Schema,
): z.ZodType<string, string> =>
  z
    .string("Must be text.")
    .transform((typed) => typed.trim() || undefined)
    .pipe(schema.optional())
    .transform((value) => value ?? "");

const photos = z.array(pictureUrl).max(MOST_PHOTOS, `Add at most ${MOST_PHOTOS} photos.`);

const PICTURE_FIELDS = {
  logo: orBlank(pictureUrl),
  hero_picture: orBlank(pictureUrl),
  "custom-printing_photos": photos,
  prototyping_photos: photos,
  production_photos: photos,
  design_photos: photos,
};

const FIELDS = {
  // Object.fromEntries forgets the names.
  ...(Object.fromEntries(
    Object.keys(STANDARD_TEXTS).map((name) => [name, textField(name)]),
  ) as Record<TextName, z.ZodString>),
  ...PICTURE_FIELDS,
  facebook: orBlank(webLink),
  instagram: orBlank(webLink),
  tiktok: orBlank(webLink),
  youtube: orBlank(webLink),
};

type Fields = typeof FIELDS;

function eachField<Shape>(make: (field: z.ZodType) => z.ZodType): Shape {
  // The caller's `Shape` says what `make` does to each.
  return Object.fromEntries(
    Object.entries(FIELDS).map(([name, field]) => [name, make(field)]),
  ) as Shape;
}

/** Null puts a field back. */
export const websiteChange = z.strictObject(
  eachField<{ [Name in keyof Fields]: z.ZodOptional<z.ZodNullable<Fields[Name]>> }>((field) =>
    field.nullish(),
  ),
);

export const websiteSchema = z
  .object(
    eachField<{ [Name in keyof Fields]: z.ZodOptional<z.ZodType<z.output<Fields[Name]>>> }>(
      (field) => (field === photos ? z.array(z.string()) : z.string()).optional(),
    ),
  )
  .describe("Only what the owner has changed");

export type WebsiteChange = z.infer<typeof websiteChange>;
export type Website = z.infer<typeof websiteSchema>;

/** The same with each picture's address put through `map`, one at a time. */
export async function withPictures<Given extends WebsiteChange>(
  website: Given,
  map: (url: string, field: string) => string | Promise<string>,
): Promise<Given> {
  const mapped: Record<string, string | string[]> = {};
  for (const [name, value] of Object.entries(website)) {
    if (!(name in PICTURE_FIELDS) || !value) continue;
    const urls: string[] = [];
    for (const url of [value].flat()) urls.push(await map(url, name));
    mapped[name] = typeof value === "string" ? urls.join("") : urls;
  }
  return { ...website, ...mapped };
}
