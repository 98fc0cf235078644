import {
  modelPicturePath,
  ownPictureName,
  PICTURE_WIDTHS,
  picturePath,
} from "@lbl/domain/catalog/picture-path";
import { type ReactNode, useState } from "react";
import { useShop } from "../api/shop-context.ts";

/** How wide each kind of picture is drawn, and the range of widths worth offering for it. */
const SIZES = {
  thumb: { sizes: "80px", from: 96, to: 192 },
  tile: { sizes: "(min-width: 64rem) 280px, (min-width: 40rem) 30vw, 44vw", from: 192, to: 576 },
  card: { sizes: "(min-width: 76rem) 376px, (min-width: 40rem) 30vw, 44vw", from: 192, to: 800 },
  wide: { sizes: "(min-width: 64rem) 376px, (min-width: 40rem) 46vw, 92vw", from: 384, to: 800 },
  hero: { sizes: "(min-width: 76rem) 520px, (min-width: 48rem) 44vw, 92vw", from: 384, to: 1200 },
  full: { sizes: "(min-width: 76rem) 600px, (min-width: 48rem) 48vw, 92vw", from: 384, to: 1200 },
} as const;

interface Props {
  url: string | null | undefined;
  alt: string;
  size: keyof typeof SIZES;
  /** For what is on the first screen. */
  priority?: boolean;
  /** Shown in place of the placeholder when there is no picture or it fails to load. */
  fallback?: ReactNode;
  className?: string;
}

/** A square picture from the shop's own storage. Any other address is never requested. */
export function Picture({ url, alt, size, priority, fallback, className = "" }: Props): ReactNode {
  const name = ownPictureName(url, useShop().public_url);
  const [failed, setFailed] = useState<string | null>(null);
  const { sizes, from, to } = SIZES[size];
  const fit = size === "full" ? "object-contain" : "object-cover";
  const image = {
    alt,
    width: to,
    height: to,
    className: `aspect-square bg-sand ${fit} ${className}`,
  };
  const model = modelPicturePath(url);
  if (model && failed !== model)
    return <img {...image} src={model} loading="lazy" onError={() => setFailed(model)} />;
  if (!name || failed === name) return fallback ?? <img src="/placeholder.svg" {...image} />;

  const widths = PICTURE_WIDTHS.filter((width) => width >= from && width <= to);
  const srcSet = (format: "avif" | "webp"): string =>
    widths.map((width) => `${picturePath(name, `${width}.${format}`)} ${width}w`).join(", ");
  const fail = (): void => {
    setFailed(name);
  };
  return (
    <picture className="contents">
      <source type="image/avif" srcSet={srcSet("avif")} sizes={sizes} className="hidden" />
      <img
        {...image}
        loading={priority ? "eager" : "lazy"}
        fetchPriority={priority ? "high" : undefined}
        sizes={sizes}
        srcSet={srcSet("webp")}
        src={picturePath(name, `${to}.webp`)}
        onError={fail}
        ref={(element) => {
          // It may have failed before the page's script ran.
          if (element?.complete && element.currentSrc && element.naturalWidth === 0) fail();
        }}
      />
    </picture>
  );
}
