/** The only widths that the resizer makes, in pixels. */
export const PICTURE_WIDTHS = [96, 192, 384, 576, 800, 1200] as const;

/** The picture that WhatsApp and others show beside a shared link. */
export const SHARE_PICTURE = { width: 1200, height: 630 } as const;

export type PictureVariant =
  `${(typeof PICTURE_WIDTHS)[number]}.${"avif" | "webp"}` | "share.jpg" | "logo.png";

const VARIANTS: PictureVariant[] = [
  ...PICTURE_WIDTHS.flatMap((width) => [`${width}.avif`, `${width}.webp`] as const),
  "share.jpg",
  // For e-mails and browsers' tabs, which do not all take WebP.
  "logo.png",
];

const FILE_NAME = /^\w[\w.-]{0,200}$/;

/** The name of a file in the shop's own storage, or null for any other address. */
export function ownPictureName(url: string | null | undefined, publicUrl: string): string | null {
  const folder = [`${publicUrl}/media/`, "/media/"].find((start) => url?.startsWith(start));
  const name = folder && url?.slice(folder.length);
  return name && FILE_NAME.test(name) ? name : null;
}

/** The path of an uploaded model's picture, which has one size, or null for any other address. */
export function modelPicturePath(url: string | null | undefined): string | null {
  return /^(?:https?:\/\/[^/]+)?(\/files\/\w+\/picture(?:\?.*)?)$/.exec(url ?? "")?.[1] ?? null;
}

export function picturePath(name: string, variant: PictureVariant): string {
  return `/pictures/${name}/${variant}`;
}

export function parsePicturePath(path: string): { name: string; variant: PictureVariant } | null {
  const [, name = "", asked] = /^\/pictures\/([^/]+)\/([^/]+)$/.exec(path) ?? [];
  const variant = VARIANTS.find((known) => known === asked);
  return variant && FILE_NAME.test(name) ? { name, variant } : null;
}
