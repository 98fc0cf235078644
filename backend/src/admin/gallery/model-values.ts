import type { Body } from "@lbl/domain/api/calls";
import type { GalleryModel } from "@lbl/domain/gallery/schemas";
import { typedCount } from "../forms/validation";

type Typed = "title" | "designer" | "image_url" | "link" | "licence" | "likes" | "downloads";

export type ModelValues = Record<Typed, string> & Pick<GalleryModel, "platform" | "starred">;

export function toValues(model: Partial<GalleryModel>): ModelValues {
  return {
    title: model.title ?? "",
    designer: model.designer ?? "",
    image_url: model.image_url ?? "",
    link: model.link ?? "",
    platform: model.platform ?? "thingiverse",
    licence: model.licence ?? "",
    likes: String(model.likes ?? 0),
    downloads: String(model.downloads ?? 0),
    starred: model.starred ?? false,
  };
}

/** Reads a count as the platforms show it, `1,234` and `1.2k` too. What cannot be read is 0. */
function countOf(typed: string): number {
  const [, thousands] = /^\s*(\d+(?:[.,]\d+)?)\s*k\s*$/i.exec(typed) ?? [];
  if (thousands) return Math.round(Number(thousands.replace(",", ".")) * 1000);
  return typedCount(typed.replace(/,(?=\d{3})/g, "")) || 0;
}

export function toBody(values: ModelValues): Body<"POST /admin/shop/gallery"> {
  return { ...values, likes: countOf(values.likes), downloads: countOf(values.downloads) };
}
