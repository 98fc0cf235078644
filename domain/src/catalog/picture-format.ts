/** How each kind of file starts, with its bytes read as Latin-1. The first match counts. */
const READABLE = {
  JPEG: /^\xff\xd8\xff/,
  PNG: /^\x89PNG\r\n/,
  WebP: /^RIFF.{4}WEBP/s,
  AVIF: /^.{4}ftyp(?:.{4}){0,6}?avi[fs]/s,
  GIF: /^GIF8[79]a/,
};

/** What people take for a picture. */
const UNREADABLE = {
  "a HEIC photo": /^.{4}ftyp(?:he[ivm][cxs]|m[is]f1)/s,
  "a video": /^.{4}ftyp/s,
  "a TIFF or raw photo": /^(?:II\*|MM.\*)/s,
  "a JPEG XL picture": /^(?:\xff\n|.{4}JXL )/s,
  "a BMP picture": /^BM/,
  "a Photoshop file": /^8BPS/,
  "a PDF": /^%PDF-/,
  "a web page": /<!doctype html|<html/i,
  "an SVG drawing": /<svg[\s>]/i,
};

export type PictureFormat = { ok: true; name: string } | { ok: false; message: string };

/** Judges by content, as a file's name and stated type are often wrong. */
export function pictureFormat(bytes: Uint8Array): PictureFormat {
  if (bytes.length === 0) return { ok: false, message: "The file is empty." };
  const start = String.fromCharCode(...bytes.subarray(0, 1024));
  const find = (formats: Record<string, RegExp>): string | undefined =>
    Object.entries(formats).find(([, pattern]) => pattern.test(start))?.[0];

  const name = find(READABLE);
  if (name) return { ok: true, name };
  const other = find(UNREADABLE);
  const what = other ? `This is ${other}, which the shop cannot use.` : "This is not a picture.";
  return { ok: false, message: `${what} Use a JPEG, PNG, WebP, AVIF or GIF.` };
}
