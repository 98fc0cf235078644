import { ownPictureName, picturePath, SHARE_PICTURE } from "@lbl/domain/catalog/picture-path";
import type { Shop } from "@lbl/domain/content/shop";
import type { ComponentProps } from "react";
import type { Crumb } from "../../ui/breadcrumbs.tsx";

export interface Head {
  meta?: ComponentProps<"meta">[];
  links?: ComponentProps<"link">[];
}

interface Page {
  title: string;
  description: string;
  /** The canonical address. */
  path: string;
  /** For the link's preview. The shop's own card is used without one. */
  picture?: string | null;
  structuredData?: object[];
}

const DESCRIPTION_LENGTH = 160;

function summary(text: string): string {
  const letters = Array.from(text.replace(/\s+/g, " "));
  if (letters.length <= DESCRIPTION_LENGTH) return letters.join("");
  return `${letters.slice(0, DESCRIPTION_LENGTH).join("").replace(/ \S*$/, "")}…`;
}

/** `shop` is missing when it could not be loaded, and the error page shows instead. */
export function pageHead(shop: Shop | undefined, page: Page): Head {
  if (!shop) return {};
  const url = shop.public_url + page.path;
  const description = summary(page.description);
  const picture = ownPictureName(page.picture, shop.public_url);
  const openGraph = {
    type: "website",
    site_name: shop.name,
    locale: "en_ZA",
    title: page.title,
    description,
    url,
    image: shop.public_url + (picture ? picturePath(picture, "share.jpg") : "/share.jpg"),
    "image:width": String(SHARE_PICTURE.width),
    "image:height": String(SHARE_PICTURE.height),
  };
  return {
    meta: [
      { title: `${page.title} | ${shop.name}` },
      { name: "description", content: description },
      { name: "twitter:card", content: "summary_large_image" },
      ...Object.entries(openGraph).map(([name, content]) => ({ property: `og:${name}`, content })),
      // The router writes these as JSON-LD scripts, with anything that looks like markup escaped.
      ...(page.structuredData ?? []).map((data) => ({
        "script:ld+json": { "@context": "https://schema.org", ...data },
        title: undefined,
      })),
    ],
    links: [{ rel: "canonical", href: url }],
  };
}

/** For pages that search engines should leave alone: private ones, and those that found nothing. */
export function unlistedHead(shop: Shop | undefined, title: string): Head {
  return {
    meta: [
      { title: shop ? `${title} | ${shop.name}` : title },
      { name: "robots", content: "noindex" },
    ],
  };
}

/** A route's `headers`, to keep its page out of the shared cache and the browser's. */
export function privateHeaders(): Record<string, string> {
  return { "cache-control": "no-store" };
}

export function breadcrumbData(shop: Shop, trail: Crumb[]): object {
  return {
    "@type": "BreadcrumbList",
    itemListElement: trail.map(({ name, path }, index) => ({
      "@type": "ListItem",
      position: index + 1,
      name,
      item: shop.public_url + path,
    })),
  };
}
