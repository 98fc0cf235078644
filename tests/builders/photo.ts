import sharp from "sharp";

/** Over 5 MB, as a phone that is held upright saves it: on its side, with its place and maker. */
export function aPhonePhoto(): Promise<Buffer> {
  const noise = { type: "gaussian", mean: 128, sigma: 3 } as const;
  return sharp({ create: { width: 2400, height: 1800, channels: 3, background: "gray", noise } })
    .withExif({
      IFD0: { Make: "Sample Phone" },
      IFD3: { GPSLatitudeRef: "S", GPSLatitude: "29/1 7/1 0/1" },
    })
    .withMetadata({ orientation: 6 })
    .jpeg({ quality: 100, chromaSubsampling: "4:4:4", optimiseCoding: false })
    .toBuffer();
}
